from django.urls import include, path

from league.accounts.views import account, demo, home, language, links, owner, people, sessions
from league.core.models import Role

_IN_A_LEAGUE = [
    path("play-as/<slug:part>/", demo.demo_sign_in, name="demo_sign_in"),
    path("settings/", people.league_settings, name="league_settings"),
    path("people/", people.people, name="people"),
    path("people/invite/", people.invite, name="invite"),
    path("people/links/<int:link_id>/withdraw/", people.withdraw_link, name="withdraw_link"),
    path("people/<int:user_id>/appoint/", people.set_role, {"role": Role.COMMISSIONER}, "appoint"),
    path("people/<int:user_id>/stand-down/", people.set_role, {"role": Role.COACH}, "stand_down"),
    path("people/<int:user_id>/remove/", people.remove_member, name="remove_member"),
    path("people/<int:user_id>/reset/", people.reset_member, name="reset_member"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", home.healthz, name="healthz"),
    path("sign-in/", sessions.sign_in, name="login"),
    path("sign-out/", sessions.sign_out, name="logout"),
    path("language/", language.choose_language, name="language"),
    path("account/", account.account, name="account"),
    path("account/password/", account.change_password, name="change_password"),
    path("set-up/<slug:token>/", links.set_up, name="set_up"),
    path("join/<slug:token>/", links.join, name="join"),
    path("reset/<slug:token>/", links.reset, name="reset"),
    path("site/", owner.site, name="site"),
    path("site/found/", owner.found_league, name="found_league"),
    path("site/leagues/<slug:slug>/take-charge/", owner.take_charge, name="take_charge"),
    path("site/accounts/<int:user_id>/reset/", owner.reset_account, name="reset_account"),
    path("leagues/<slug:slug>/", include(_IN_A_LEAGUE)),
]
