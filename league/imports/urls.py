from django.urls import path

from league.imports import views

urlpatterns = [
    path("import/", views.send_file, name="import"),
    path("import/<int:pk>/", views.review_file, name="import_file"),
    path("import/saved/<int:record_id>/take-back/", views.take_back, name="take_back_import"),
]
