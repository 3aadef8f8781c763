from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from league.core.unbuilt import unbuilt
from league.office.site import demo, home

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", home.healthz, name="healthz"),
    path(
        "sign-in/",
        LoginView.as_view(
            template_name="form_page.html", extra_context={"title": "Sign in", "button": "Sign in"}
        ),
        name="login",
    ),
    path("sign-out/", LogoutView.as_view(), name="logout"),
    path("account/", unbuilt, name="account"),
    path("leagues/<slug:slug>/play-as/<slug:part>/", demo.demo_sign_in, name="demo_sign_in"),
]
