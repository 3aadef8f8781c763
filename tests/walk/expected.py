"""Who may use each route, and by which methods. A new route needs a line here.

A visitor reads public leagues, a coach runs his own teams and matches, a commissioner does
everything in one league, and the owner looks after the site. In the walk, the team, player, ground
and match in an address are the coach's own, and not the rival's. These are the rights in a public
league; a private one is closed to all but its members.
"""

from django.urls import reverse

from league.offline import bundle
from tests.walk.asking import routes

PEOPLE = ("visitor", "outsider", "owner", "rival", "coach", "commissioner")
MEMBERS = ("rival", "coach", "commissioner")
SIGNED_IN = PEOPLE[1:]
ITS_COACH = ("coach", "commissioner")
COMMISSIONER = ("commissioner",)
OWNER = ("owner",)
NOBODY = ()

PAGE = ("GET", "HEAD")
FORM = ("GET", "HEAD", "POST")
BUTTON = ("POST",)
API = ("GET",)
METHODS = (*FORM, "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE")
# Their pages list what would go, by doing it and rolling it back.
PREVIEWED = ("remove_team", "remove_season", "take_back_import")

_RIGHTS = [
    # The site. A secret link lets in whoever holds it.
    (PEOPLE, PAGE, "home healthz"),
    (PEOPLE, FORM, "login join reset language"),
    (PEOPLE, BUTTON, "logout"),
    (SIGNED_IN, FORM, "account change_password"),
    (OWNER, PAGE, "site backups download_backup"),
    (OWNER, FORM, "found_league load_league"),
    (OWNER, BUTTON, "take_charge reset_account"),
    # The site has its owner, and the league is no demo.
    (NOBODY, FORM, "set_up"),
    (NOBODY, BUTTON, "demo_sign_in"),
    # The league and its people.
    (PEOPLE, PAGE, "league live_scores leaders cause corrections"),
    (PEOPLE, PAGE, "all_time matchups records coach_by_name more search help result_picture"),
    (COMMISSIONER, FORM, "cite spells join_coach"),
    (ITS_COACH, FORM, "epitaph"),
    (MEMBERS, PAGE, "people"),
    (COMMISSIONER, PAGE, "dashboard"),
    (COMMISSIONER, FORM, "league_settings invite remove_member"),
    (COMMISSIONER, BUTTON, "withdraw_link appoint stand_down reset_member confirm_results"),
    # News.
    (PEOPLE, PAGE, "noticeboard"),
    (COMMISSIONER, PAGE, "chat_outbox"),
    (COMMISSIONER, FORM, "announce chat"),
    (COMMISSIONER, BUTTON, "remove_announcement test_chat disconnect_chat"),
    (ITS_COACH, FORM, "write_up"),
    (ITS_COACH, BUTTON, "remove_write_up"),
    # Rules.
    (PEOPLE, PAGE, "rules rule_versions rules_version base_game rule_changes download_rules"),
    (COMMISSIONER, PAGE, "edit_rules"),
    (COMMISSIONER, FORM, "edit_rules_part publish_rules load_rules discard_rules restart_rules"),
    (COMMISSIONER, FORM, "choose_edition choose_tables"),
    (COMMISSIONER, BUTTON, "add_to_rules"),
    # Teams and players.
    (PEOPLE, PAGE, "teams graveyard team statement print_roster former_players player"),
    (PEOPLE, PAGE, "crest coach coach_of_team"),
    (ITS_COACH, FORM, "edit_look edit_contact"),
    (COMMISSIONER, FORM, "awards start_worn"),
    (COMMISSIONER, BUTTON, "remove_award"),
    (MEMBERS, FORM, "new_team"),
    (ITS_COACH, FORM, "build_roster market raise_dead edit_team edit_player improve"),
    (ITS_COACH, FORM, "expensive_mistakes recovery redraft"),
    (ITS_COACH, BUTTON, "rest_player name_captain"),
    (ITS_COACH, BUTTON, "buy_for_team dismiss_staff take_back_purchase"),
    (ITS_COACH, BUTTON, "choose_improvement hire_journeyman release_player retire_player"),
    (COMMISSIONER, FORM, "adjust_team team_opening adjust_player settle_improvement"),
    # Grounds.
    (PEOPLE, PAGE, "grounds ground"),
    (ITS_COACH, PAGE, "groundskeeping"),
    (ITS_COACH, FORM, "rename_ground buy_preparation buy_repair buy_new_pitch buy_dome"),
    (COMMISSIONER, FORM, "new_ground adjust_ground lay_new_pitch"),
    # Seasons. The match is on the schedule, so its coaches cannot call it off.
    (PEOPLE, PAGE, "standings fixtures roll_of_honour playoffs"),
    (PEOPLE, PAGE, "meetings tonight tonight_board tonight_sheets"),
    (MEMBERS, FORM, "arrange_match"),
    (ITS_COACH, FORM, "match_date"),
    (ITS_COACH, BUTTON, "accept_proposal decline_proposal drop_date"),
    (COMMISSIONER, PAGE, "manage_season"),
    (COMMISSIONER, FORM, "edit_fixture forfeit_match call_off_fixture new_season redraw_season"),
    (COMMISSIONER, FORM, "season_settings season_deadlines season_points dock_points"),
    (COMMISSIONER, FORM, "late_entry withdraw_team draw_playoffs let_playoffs_stand"),
    (COMMISSIONER, FORM, "remove_team remove_season"),
    (COMMISSIONER, BUTTON, "swap_sides put_back_fixture lift_docking scrap_playoffs"),
    (COMMISSIONER, BUTTON, "reinstate_team strike_results"),
    # Cups and Swiss events.
    (PEOPLE, PAGE, "competitions competition"),
    (COMMISSIONER, PAGE, "naf_report"),
    (COMMISSIONER, FORM, "new_competition competition_settings competition_points naf_details"),
    (COMMISSIONER, FORM, "add_entrant drop_entrant swap_pairing let_cup_stand"),
    (COMMISSIONER, BUTTON, "pair_round unpair_round scrap_competition"),
    # Matches.
    (PEOPLE, PAGE, "match match_poll match_rosters match_share match_sheet"),
    (ITS_COACH, PAGE, "match_form"),
    (ITS_COACH, FORM, "paper_result"),
    (ITS_COACH, BUTTON, "match_step match_answer match_undo match_strike_off match_draw_again"),
    (
        ITS_COACH,
        BUTTON,
        "match_start match_confirm match_dispute match_orders match_dice",
    ),
    (ITS_COACH, BUTTON, "match_mistakes match_stalling match_nominees"),
    (COMMISSIONER, FORM, "settle_clash"),
    (COMMISSIONER, FORM, "correct_match void_match take_back_correction settle_purchase"),
    # No signal. The walk has no runtime, so the file is the worker's script.
    (PEOPLE, PAGE, "service_worker this_phone packing_list script_messages"),
    (SIGNED_IN, PAGE, "offline_file"),
    (ITS_COACH, PAGE, "match_kit"),
    (MEMBERS, BUTTON, "send_phone_log"),
    (ITS_COACH, FORM, "phone_log"),
    (COMMISSIONER, FORM, "phone_logs"),
    # In and out.
    (COMMISSIONER, FORM, "import import_file take_back_import"),
    (COMMISSIONER, PAGE, "archive"),
    (PEOPLE, PAGE, "export table team_calendar team_feed"),
    (MEMBERS, BUTTON, "renew_api_token renew_calendar"),
    (ITS_COACH, BUTTON, "revoke_token"),
    (PEOPLE, API, "api:leagues api:matches api:log api:standings api:fixtures api:teams"),
    (PEOPLE, API, "api:players api:grounds api:pitch_history api:coaches api:matchups"),
    (PEOPLE, PAGE, "api:openapi-json"),
    # The API's framework adds this one, which is not found by any method.
    (NOBODY, METHODS, "api:api-root"),
]
RIGHTS = {name: (who, methods) for who, methods, names in _RIGHTS for name in names.split()}
PARTS = dict(routes())


def parts_of(world, route):
    """What goes into this route's address: always something that exists."""
    usual = {
        "slug": world.league.slug,
        "user_id": world.coach.pk,
        "link_id": world.link.pk,
        "team_id": world.team.pk,
        "player_id": world.player.pk,
        "ground_id": world.team.ground.pk,
        "season_id": world.season.pk,
        "competition_id": world.event.pk,
        "match_id": world.match.pk,
        "cause_id": world.purchase.pk,
        "docking_id": world.docking.pk,
        "token_id": world.token.pk,
        "clash_id": world.clash.pk,
        "log_id": world.phone_log.pk,
        "record_id": world.record.pk,
        "pk": world.upload.pk,
        "announcement_id": world.announcement.pk,
        "side": "home",
        "number": 1,
    }
    special = {
        "set_up": {"token": world.set_up},
        "join": {"token": world.invitation},
        "reset": {"token": world.reset},
        "demo_sign_in": {"part": "commissioner"},
        "edit_rules_part": {"place": "prices"},
        "table": {"name": "teams", "extension": "csv"},
        "new_competition": {"format": "swiss"},
        "let_cup_stand": {"competition_id": world.cup.pk},
        "script_messages": {"language": "en", "version": "old"},
        "offline_file": {"version": bundle.version(), "name": "python.js"},
        "match_form": {"name": "more"},
        "match_step": {"kind": "kickoff"},
        "correct_match": {"match_id": world.played.pk},
        "result_picture": {"match_id": world.played.pk},
        "write_up": {"match_id": world.played.pk},
        "remove_write_up": {"match_id": world.played.pk},
        "void_match": {"match_id": world.played.pk},
        "take_back_correction": {"match_id": world.voided.pk, "number": world.void.number},
        "settle_purchase": {"cause_id": world.repair.pk},
        "build_roster": {"team_id": world.bare.pk},
        "remove_team": {"team_id": world.bare.pk},
    }
    known = usual | special.get(route, {})
    return {part: known[part] for part in PARTS[route]}


def address_of(world, route, **instead):
    return reverse(route, kwargs=parts_of(world, route) | instead)
