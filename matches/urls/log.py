from django.urls import path

from matches.views.log import causes

urlpatterns = [path("causes/<int:cause_id>/", causes.cause_page, name="cause")]
