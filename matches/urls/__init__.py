from matches.urls import log, play, results, season

urlpatterns = [*play.urlpatterns, *season.urlpatterns, *results.urlpatterns, *log.urlpatterns]
