from django.urls import URLPattern, URLResolver, path

from matches.views.play import entry_forms, page, taps

_MATCH = "matches/<int:match_id>/"

urlpatterns: list[URLPattern | URLResolver] = [
    path(_MATCH, page.match_page, name="match"),
    path(_MATCH + "poll/", page.poll, name="match_poll"),
    path(_MATCH + "rosters/", entry_forms.rosters, name="match_rosters"),
    path(_MATCH + "share/", entry_forms.share, name="match_share"),
    path(_MATCH + "forms/<slug:name>/", entry_forms.form, name="match_form"),
    path(_MATCH + "steps/start/", taps.start, name="match_start"),
    path(_MATCH + "steps/<slug:kind>/", taps.take_step, name="match_step"),
    path(_MATCH + "orders/", taps.share_orders, name="match_orders"),
    path(_MATCH + "dice/", taps.dice, name="match_dice"),
    path(_MATCH + "stalling/", taps.stalling, name="match_stalling"),
    path(_MATCH + "nominees/", taps.nominees, name="match_nominees"),
    path(_MATCH + "mistakes/", taps.mistakes, name="match_mistakes"),
    path(_MATCH + "answer/", taps.answer, name="match_answer"),
    path(_MATCH + "undo/", taps.undo, name="match_undo"),
    path(_MATCH + "strike-off/", taps.strike_off, name="match_strike_off"),
    path(_MATCH + "draw-again/", taps.draw_again, name="match_draw_again"),
    path(_MATCH + "confirm/", taps.confirm, name="match_confirm"),
    path(_MATCH + "dispute/", taps.dispute, name="match_dispute"),
]
