"""Who is in a league, and the league's own settings."""

from datetime import timedelta

from django.utils.translation import gettext as _

from league.accounts.actions.accounts import offer_reset, register
from league.accounts.actions.links import make_link, spend
from league.accounts.models import Link, Purpose
from league.core.acting import Act, action
from league.core.models import League, Membership, Role, User
from league.core.models.leagues import save_fields
from league.core.models.people import LONGEST_CONTACT
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.core.rules.translation import LANGUAGES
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
        raise Refusal(
            "A league can have %(most)s open links. Withdraw some first.", most=MOST_OPEN_LINKS
        )
    if team:
        words = _("A new coach is invited to take over %(team)s") % {"team": team}
    else:
        words = _("An invitation is made")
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
        act.cause(CauseKind.PEOPLE, _("A link is withdrawn"))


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
        act.cause(CauseKind.PEOPLE, _("%(person)s joins the league") % {"person": person})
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
        act.cause(CauseKind.PEOPLE, _("%(person)s is now a commissioner") % {"person": person})
    else:
        _leave_office(act, membership)
        act.cause(
            CauseKind.PEOPLE, _("%(person)s is no longer a commissioner") % {"person": person}
        )
    membership.role = role
    membership.save(update_fields=["role"])


@action
def remove_member(act: Act, person: User, *, close_invitations: bool = False) -> None:
    """Their teams and results stay; the commissioners run the teams until they are handed on."""
    membership = _membership(act, person)
    _leave_office(act, membership)
    act.cause(CauseKind.PEOPLE, _("%(person)s leaves the league") % {"person": person})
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
    words = _("A link is made to reset the password of %(person)s") % {"person": person}
    act.cause(CauseKind.PEOPLE, words)


@action
def change_settings(
    act: Act, *, name: str, public: bool, time_zone: str, language: str = ""
) -> None:
    league = League.objects.get(pk=act.league.pk)
    language, changes = language or league.language, []
    if name != league.name:
        changes.append(_("%(league)s is now called %(name)s"))
    if public != league.public:
        changes.append(_("%(league)s is now public") if public else _("%(league)s is now private"))
    if time_zone != league.time_zone:
        changes.append(_("The time zone of %(league)s is now %(zone)s"))
    if language != league.language:
        changes.append(_("The language of %(league)s is now %(language)s"))
    if changes:
        now = {"league": league, "name": name, "zone": time_zone, "language": LANGUAGES[language]}
        act.cause(CauseKind.LEAGUE, ". ".join(changes) % now)
        save_fields(league, name=name, public=public, time_zone=time_zone, language=language)


def _membership(act: Act, person: User) -> Membership:
    membership = Membership.objects.filter(league=act.league, user=person).first()
    if membership is None:
        raise Refusal("%(person)s is not a member of this league.", person=person)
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
        raise Refusal("A contact line has up to %(most)s characters.", most=LONGEST_CONTACT)
    if contact != membership.contact:
        words = _("The contact line of %(person)s is changed") % {"person": person}
        act.cause(CauseKind.PEOPLE, words)
        membership.contact = contact
        membership.save(update_fields=["contact"])
