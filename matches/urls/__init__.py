from matches.urls import competitions, play, results, season

urlpatterns = [
    *play.urlpatterns,
    *season.urlpatterns,
    *competitions.urlpatterns,
    *results.urlpatterns,
]
