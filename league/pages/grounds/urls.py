from django.urls import path

from league.pages.grounds import adjustments, purchases, views

urlpatterns = [
    path("grounds/", views.all_grounds, name="grounds"),
    path("grounds/<int:ground_id>/", views.ground_page, name="ground"),
    path("grounds/<int:ground_id>/buy/", purchases.offers, name="groundskeeping"),
    path("grounds/<int:ground_id>/buy/repair/", purchases.repair, name="buy_repair"),
    path("grounds/<int:ground_id>/buy/pitch/", purchases.new_pitch, name="buy_new_pitch"),
    path("grounds/<int:ground_id>/buy/dome/", purchases.dome, name="buy_dome"),
    path("grounds/new/", adjustments.new_ground, name="new_ground"),
    path("grounds/<int:ground_id>/rename/", adjustments.rename, name="rename_ground"),
    path("grounds/<int:ground_id>/adjust/", adjustments.adjust, name="adjust_ground"),
    path("grounds/<int:ground_id>/relay/", adjustments.relay, name="lay_new_pitch"),
]
