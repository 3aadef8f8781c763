from django.urls import path

from pitches.views import keeping

urlpatterns = [
    path("grounds/new/", keeping.new_ground, name="new_ground"),
    path("grounds/<int:ground_id>/rename/", keeping.rename, name="rename_ground"),
    path("grounds/<int:ground_id>/adjust/", keeping.adjust, name="adjust_ground"),
    path("grounds/<int:ground_id>/relay/", keeping.relay, name="lay_new_pitch"),
]
