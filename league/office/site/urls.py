from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("", unbuilt, name="home"),
    path("sign-in/", unbuilt, name="login"),
    path("sign-out/", unbuilt, name="logout"),
    path("account/", unbuilt, name="account"),
]
