from matches.urls import grounds, leaders, play, printing, results, seasons

urlpatterns = [
    *play.urlpatterns,
    *seasons.urlpatterns,
    *results.urlpatterns,
    *printing.urlpatterns,
    *grounds.urlpatterns,
    *leaders.urlpatterns,
]
