"""Who is in a league, and the league's own settings."""

from datetime import timedelta

from league.accounts.actions.accounts import offer_reset, register
from league.accounts.actions.links import make_link, spend
from league.accounts.models import Link, Purpose
from league.core.acting import Act, action
from league.core.models import League, Membership, Role, User
from league.core.models.people import LONGEST_CONTACT
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.core.rules.words import listed
from league.teams.actions.coaches import change_coach
from league.teams.models import Team

MOST_OPEN_LINKS = 100


@action
def invite(
    act: Act, token: str, lasts: timedelta, *, for_many: bool = False, team: Team | None = None
) -> Link:
    links = Link.objects.filter(league=act.league)
    if team:
        links.filter(team=team).close()
    if links.open(act.at).count() >= MOST_OPEN_LINKS:
        raise Refusal(f"A league can have {MOST_OPEN_LINKS} open links. Withdraw some first.")
    words = f"A new coach is invited to take over {team}" if team else "An invitation is made"
    act.cause(CauseKind.PEOPLE, words)
    return make_link(
        Purpose.INVITATION,
        token,
        act.at,
        lasts,
        league=act.league,
        maker=act.author,
        team=team,
        person=team.coach if team else None,
        for_many=for_many and not team,
    )


@action
def withdraw_link(act: Act, link: Link) -> None:
    if Link.objects.filter(league=act.league, pk=link.pk, closed=False).update(closed=True):
        act.cause(CauseKind.PEOPLE, "A link is withdrawn")


@action
def accept_invitation(act: Act, link: Link, person: User) -> None:
    """The person may be a newcomer whose account has not been saved yet."""
    member = person.pk and person.memberships.filter(league=act.league).exists()
    if member and not link.team:
        return
    spend(link, act.at)
    if not person.pk:
        register(person)
    if not member:
        Membership.objects.create(league=act.league, user=person)
        act.cause(CauseKind.PEOPLE, f"{person} joins the league")
    if link.team:
        change_coach(act, link.team, person)


@action
def take_charge(act: Act, owner: User) -> None:
    """The site's owner steps into a league, such as one that an import made with nobody in it."""
    Membership.objects.get_or_create(league=act.league, user=owner)
    set_role(act, owner, Role.COMMISSIONER)


@action
def set_role(act: Act, person: User, role: Role) -> None:
    membership = _membership(act, person)
    if membership.role == role:
        return
    if role == Role.COMMISSIONER:
        act.cause(CauseKind.PEOPLE, f"{person} is now a commissioner")
    else:
        _leave_office(act, membership)
        act.cause(CauseKind.PEOPLE, f"{person} is no longer a commissioner")
    membership.role = role
    membership.save(update_fields=["role"])


@action
def remove_member(act: Act, person: User, *, close_invitations: bool = False) -> None:
    """Their teams and results stay; the commissioners run the teams until they are handed on."""
    membership = _membership(act, person)
    _leave_office(act, membership)
    act.cause(CauseKind.PEOPLE, f"{person} leaves the league")
    for team in Team.objects.filter(league=act.league, coach=person):
        change_coach(act, team, None)
    links = Link.objects.filter(league=act.league)
    links.filter(purpose=Purpose.RESET, person=person).close()
    if close_invitations:
        links.filter(for_many=True).close()
    membership.delete()


@action
def offer_member_reset(act: Act, maker: User, person: User, token: str) -> None:
    _membership(act, person)
    offer_reset(maker, person, token, act.at, act.league)
    act.cause(CauseKind.PEOPLE, f"A link is made to reset the password of {person}")


@action
def change_settings(act: Act, *, name: str, public: bool, time_zone: str) -> None:
    league = League.objects.get(pk=act.league.pk)
    changes = {
        f"is now called {name}": name != league.name,
        f"is now {'public' if public else 'private'}": public != league.public,
        f"now keeps the time of {time_zone}": time_zone != league.time_zone,
    }
    if made := [words for words, changed in changes.items() if changed]:
        act.cause(CauseKind.LEAGUE, f"{league} {listed(made)}")
        League.objects.filter(pk=league.pk).update(name=name, public=public, time_zone=time_zone)


def _membership(act: Act, person: User) -> Membership:
    membership = Membership.objects.filter(league=act.league, user=person).first()
    if membership is None:
        raise Refusal(f"{person} is not a member of this league.")
    return membership


def _leave_office(act: Act, membership: Membership) -> None:
    if membership.role != Role.COMMISSIONER:
        return
    others = Membership.objects.filter(league=act.league, role=Role.COMMISSIONER)
    if not others.exclude(pk=membership.pk).exists():
        raise Refusal("A league needs a commissioner. Appoint another first.")
    # They have seen these links, which would let them back in.
    Link.objects.filter(league=act.league, maker=membership.user_id).close()


@action
def change_contact(act: Act, person: User, contact: str) -> None:
    """The cause does not quote it, since anyone may read causes."""
    membership, contact = _membership(act, person), tidy(contact)
    if len(contact) > LONGEST_CONTACT:
        raise Refusal(f"A contact line has up to {LONGEST_CONTACT} characters.")
    if contact != membership.contact:
        act.cause(CauseKind.PEOPLE, f"The contact line of {person} is changed")
        membership.contact = contact
        membership.save(update_fields=["contact"])
