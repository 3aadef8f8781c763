from django.urls import path

from matches.views.season import competitions, organising

_COMPETITION = "competitions/<int:competition_id>/"

urlpatterns = [
    path("competitions/", competitions.competitions, name="competitions"),
    path("competitions/new/<slug:format>/", organising.new, name="new_competition"),
    path(_COMPETITION, competitions.competition, name="competition"),
    path(_COMPETITION + "settings/", organising.settings, name="competition_settings"),
    path(_COMPETITION + "points/", organising.terms, name="competition_points"),
    path(_COMPETITION + "add/", organising.add, name="add_entrant"),
    path(_COMPETITION + "drop/", organising.drop, name="drop_entrant"),
    path(_COMPETITION + "pair/", organising.pair, name="pair_round"),
    path(_COMPETITION + "unpair/", organising.unpair, name="unpair_round"),
    path(_COMPETITION + "swap/", organising.swap, name="swap_pairing"),
    path(_COMPETITION + "naf/", organising.naf_details, name="naf_details"),
    path(_COMPETITION + "let-stand/", organising.let_stand, name="let_cup_stand"),
    path(_COMPETITION + "scrap/", organising.scrap, name="scrap_competition"),
]
