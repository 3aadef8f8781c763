from django.urls import path

from league.pages import finding
from league.pages.dashboard import views as dashboard
from league.pages.front import views as front
from league.pages.grounds import (
    adjustments,
    all_grounds,
    first_wear,
    ladders,
    pitch_history,
    purchases,
)
from league.pages.history import honours, records, spells, tables
from league.pages.rule_editor import drafts, parts
from league.pages.team import coaches, mistakes
from league.pages.team import views as team
from league.pages.team_builder import redraft
from league.pages.team_builder import views as team_builder

urlpatterns = [
    path("", front.front_page, name="league"),
    path("more/", finding.more, name="more"),
    path("search/", finding.search, name="search"),
    path("help/", finding.help_page, name="help"),
    path("live/", front.live_scores, name="live_scores"),
    path("dashboard/", dashboard.dashboard, name="dashboard"),
    path("dashboard/confirm/", dashboard.confirm_results, name="confirm_results"),
    path("grounds/", all_grounds.all_grounds, name="grounds"),
    path("grounds/<int:ground_id>/", pitch_history.ground_page, name="ground"),
    path("grounds/<int:ground_id>/buy/", ladders.groundskeeping, name="groundskeeping"),
    path("grounds/<int:ground_id>/buy/prepare/", purchases.prepare, name="buy_preparation"),
    path("grounds/<int:ground_id>/buy/repair/", purchases.repair, name="buy_repair"),
    path("grounds/<int:ground_id>/buy/pitch/", purchases.new_pitch, name="buy_new_pitch"),
    path("grounds/<int:ground_id>/buy/dome/", purchases.dome, name="buy_dome"),
    path("grounds/worn/", first_wear.start_worn, name="start_worn"),
    path("grounds/new/", adjustments.new_ground, name="new_ground"),
    path("grounds/<int:ground_id>/rename/", adjustments.rename, name="rename_ground"),
    path("grounds/<int:ground_id>/adjust/", adjustments.adjust, name="adjust_ground"),
    path("grounds/<int:ground_id>/relay/", adjustments.relay, name="lay_new_pitch"),
    path("teams/<int:team_id>/", team.team_page, name="team"),
    path("teams/<int:team_id>/coach/", coaches.coach_of_team, name="coach_of_team"),
    path("teams/<int:team_id>/coaches/", spells.spells, name="spells"),
    path("seasons/", honours.roll_of_honour, name="roll_of_honour"),
    path("history/", tables.all_time, name="all_time"),
    path("history/races/", tables.matchups, name="matchups"),
    path("history/records/", records.records, name="records"),
    path("history/cite/", honours.cite, name="cite"),
    path("coaches/", coaches.coach_by_name, name="coach_by_name"),
    path("coaches/join/", spells.join, name="join_coach"),
    path("coaches/<int:user_id>/", coaches.coach, name="coach"),
    path("coaches/<int:user_id>/contact/", coaches.edit_contact, name="edit_contact"),
    path("teams/new/", team_builder.new_team, name="new_team"),
    path("teams/<int:team_id>/build/", team_builder.build_roster, name="build_roster"),
    path("teams/<int:team_id>/redraft/", redraft.redraft, name="redraft"),
    path("teams/<int:team_id>/mistakes/", mistakes.expensive_mistakes, name="expensive_mistakes"),
    path("rules/edit/", drafts.overview, name="edit_rules"),
    path("rules/edit/<str:place>/", parts.edit_part, name="edit_rules_part"),
    path("rules/publish/", drafts.publish, name="publish_rules"),
    path("rules/load/", drafts.load_file, name="load_rules"),
    path("rules/additions/", drafts.take_additions, name="add_to_rules"),
    path("rules/edition/", drafts.choose_edition, name="choose_edition"),
    path("rules/tables/", drafts.change_tables, name="choose_tables"),
    path("rules/discard/", drafts.restart, name="discard_rules"),
    path("rules/<int:number>/restart/", drafts.restart, name="restart_rules"),
]
