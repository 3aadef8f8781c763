from matches.urls import grounds, leaders, play, printing, results, seasons

urlpatterns = [
    *seasons.urlpatterns,
    *play.urlpatterns,
    *results.urlpatterns,
    *printing.urlpatterns,
    *grounds.urlpatterns,
    *leaders.urlpatterns,
]
