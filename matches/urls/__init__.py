from matches.urls import play, printing, results, seasons

urlpatterns = seasons.urlpatterns + play.urlpatterns + results.urlpatterns + printing.urlpatterns
