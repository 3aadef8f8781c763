"""Every route, by every method, as everyone who might come to it."""

import pytest
from django.urls import reverse

from league.accounts.actions import members
from league.core.models import Cause, League
from league.exports.models import Opens
from tests.builders import act_in, make_user
from tests.walk.asking import Asker, routes
from tests.walk.expected import MEMBERS, METHODS, PARTS, PEOPLE, PREVIEWED, RIGHTS, address_of
from tests.walk.world import FOREIGN, SECRET

IN_A_LEAGUE = [route for route in RIGHTS if "slug" in PARTS.get(route, ())]
IN_A_LEAGUE.remove("take_charge")
# What only someone who may read the league can know of it.
OURS = "zq"


def asker(world, part):
    others = {"visitor": None, "outsider": world.other.coach}
    return Asker(others[part] if part in others else getattr(world, part))


def outcome(reply):
    status = reply.status_code
    if status in (403, 404, 410) or reply.get("Location", "").startswith(reverse("login")):
        return "refused, but wrote" if reply.wrote else "refused"
    if status == 405:
        return "wrong method, but wrote" if reply.wrote else "wrong method"
    # An empty form is let in, and then sent back for what it lacks.
    return "let in" if status in (200, 204, 302, 400, 422) else f"error {status}"


def make_private(world):
    League.objects.filter(pk=world.league.pk).update(public=False)


def test_every_route_has_one_expectation():
    assert sorted(name for name, _ in routes()) == sorted(RIGHTS)


def test_each_person_gets_what_the_role_allows_and_a_refusal_changes_nothing(world):
    wrong = []
    for part in PEOPLE:
        person = asker(world, part)
        for route, (who, methods) in RIGHTS.items():
            address = address_of(world, route)
            for method in METHODS:
                reply = person.ask(method, address)
                due = "let in" if part in who else "refused"
                if (got := outcome(reply)) != (due if method in methods else "wrong method"):
                    wrong.append(f"{part}: {method} {route}: {got}")
                if method in ("GET", "HEAD") and reply.wrote and route not in PREVIEWED:
                    wrong.append(f"{part}: {method} {route} wrote {reply.wrote}")
                if SECRET in reply.words and part not in ("outsider", "owner"):
                    wrong.append(f"{part}: {method} {route} shows another league")
    assert not wrong, "\n".join(wrong)


def test_a_private_league_is_closed_to_all_but_its_members(world):
    make_private(world)
    world.match.refresh_from_db()
    # With what makes a poll find nothing new, and with the tokens of another league.
    query = f"?revision={world.match.revision}&token={world.other.tokens[Opens.CALENDARS]}"
    bearer = f"Bearer {world.other.tokens[Opens.API]}"
    wrong = []
    for part in ("visitor", "outsider", "owner", "rival"):
        person = asker(world, part)
        for route in IN_A_LEAGUE:
            who, methods = RIGHTS[route]
            for method in methods:
                reply = person.ask(method, address_of(world, route) + query, Authorization=bearer)
                due = "let in" if part in who and part in MEMBERS else "refused"
                if outcome(reply) != due or (part not in MEMBERS and OURS in reply.words):
                    wrong.append(f"{part}: {method} {route}: {outcome(reply)}")
        for route in ("home", "api:leagues"):
            listed = OURS in person.ask("GET", reverse(route), Authorization=bearer).words
            assert listed == (part in MEMBERS), (part, route)
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("opens", Opens)
def test_a_members_token_opens_only_what_it_is_for(world, opens):
    make_private(world)
    visitor, token = Asker(), world.tokens[opens]

    def gets_in(route):
        address = f"{address_of(world, route)}?token={token}"
        reply = visitor.ask(RIGHTS[route][1][0], address, Authorization=f"Bearer {token}")
        return outcome(reply) != "refused"

    api = [route for route in IN_A_LEAGUE if route.startswith("api:")]
    assert list(filter(gets_in, IN_A_LEAGUE)) == (api if opens == Opens.API else ["team_feed"])


def test_an_id_of_another_league_is_not_found_even_by_one_who_runs_both(world):
    other = world.other
    rows = (other.coach, other.link, other.team, other.player, other.team.ground, other.season)
    rows += (other.match, other.docking, other.token, other.upload, other.record)
    assert {row.pk for row in rows} == {FOREIGN}
    other.league.memberships.filter(user=other.commissioner).update(user=world.commissioner)
    type(other.upload).objects.update(sender=world.commissioner)
    commissioner, wrong = Asker(world.commissioner), []
    for route in IN_A_LEAGUE:
        for part in (part for part in PARTS[route] if part == "pk" or part.endswith("_id")):
            for method in RIGHTS[route][1]:
                reply = commissioner.ask(method, address_of(world, route, **{part: FOREIGN}))
                # What is not there counts as removed, so that a second tap is no error.
                due = 302 if route in ("revoke_token", "remove_announcement") else 404
                if reply.status_code != due or reply.wrote or SECRET in reply.words:
                    wrong.append(f"{method} {route} with their {part}: {reply.status_code}")
    assert not wrong, "\n".join(wrong)


def test_a_visitor_reads_no_cause_that_is_about_a_member(world):
    leaver = make_user("Wilhelmina", world.league)
    members.remove_member(act_in(world.league, world.commissioner), leaver)
    visitor, causes = Asker(), Cause.objects.filter(league=world.league)
    assert causes.filter(words__contains="Wilhelmina").exists()
    statuses = set()
    for cause in causes:
        reply = visitor.ask("GET", world.league.page("cause", cause))
        statuses.add(reply.status_code)
        for private in ("Wilhelmina", "password", "joins", "invit", "Discord"):
            assert private not in reply.words, cause
    assert statuses == {200, 302, 404}
