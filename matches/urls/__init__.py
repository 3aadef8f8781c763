from matches.urls import grounds, play, printing, results, seasons

urlpatterns = [
    *seasons.urlpatterns,
    *play.urlpatterns,
    *results.urlpatterns,
    *printing.urlpatterns,
    *grounds.urlpatterns,
]
