from django.urls import path

from matches.views import grounds, groundskeeping

urlpatterns = [
    path("grounds/", grounds.all_grounds, name="grounds"),
    path("grounds/<int:ground_id>/", grounds.ground_page, name="ground"),
    path("grounds/<int:ground_id>/buy/", groundskeeping.offers, name="groundskeeping"),
    path("grounds/<int:ground_id>/buy/repair/", groundskeeping.repair, name="buy_repair"),
    path("grounds/<int:ground_id>/buy/pitch/", groundskeeping.new_pitch, name="buy_new_pitch"),
    path("grounds/<int:ground_id>/buy/dome/", groundskeeping.dome, name="buy_dome"),
]
