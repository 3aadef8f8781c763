from matches.urls import competitions, log, play, results, season

urlpatterns = [
    *play.urlpatterns,
    *season.urlpatterns,
    *competitions.urlpatterns,
    *results.urlpatterns,
    *log.urlpatterns,
]
