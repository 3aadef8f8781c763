"""Accounts, which belong to the installation and not to any one league."""

from datetime import datetime

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.accounts.actions.links import DEAD_LINK, make_link, new_token, spend
from league.accounts.models import Link, Purpose
from league.core.acting import Act
from league.core.models import League, Membership, Role, User
from league.core.rules.refusal import Refusal
from league.teams.models import Spell, Team
from matches.actions.season.awards import follow_coach

USERNAME_TAKEN = gettext_noop(
    "That username is taken. If it is yours, sign in; if not, choose another."
)


def site_owner() -> User | None:
    return User.objects.filter(is_owner=True).first()


def register(newcomer: User) -> None:
    try:
        with transaction.atomic():
            newcomer.save()
    except IntegrityError:
        raise Refusal(USERNAME_TAKEN) from None


@transaction.atomic
def offer_ownership(now: datetime) -> str:
    """The token of a link that makes the site's owner. It replaces any earlier one."""
    Link.objects.filter(purpose=Purpose.SET_UP).close()
    token = new_token()
    make_link(Purpose.SET_UP, token, now)
    return token


@transaction.atomic
def take_ownership(link: Link, newcomer: User, now: datetime) -> None:
    spend(link, now)
    if site_owner():
        raise Refusal(DEAD_LINK)
    newcomer.is_owner = True
    register(newcomer)


def why_no_reset(maker: User | None, person: User, league: League | None) -> str:
    """Whoever holds a reset link can become that person, in every league that they are in.

    No maker means the shell. The answer is empty if the maker has the right.
    """
    if maker is None:
        return ""
    if person.is_owner:
        return _("The owner’s password can be reset only on the server, with `turfwar owner_link`.")
    if person.demo_league_id:
        return _("A demo account has no password.")
    if maker.is_owner:
        return ""
    own = Membership.objects.filter(league=league, user=maker, role=Role.COMMISSIONER)
    leagues = set(person.memberships.values_list("league", flat=True))
    if league is None or league.pk not in leagues or not own.exists():
        return _("%(person)s is not in a league that you run.") % {"person": person}
    if len(leagues) > 1:
        return _(
            "%(person)s also belongs to another league, so only the site’s owner can do that."
        ) % {"person": person}
    return ""


@transaction.atomic
def offer_reset(
    maker: User | None, person: User, token: str, now: datetime, league: League | None = None
) -> Link:
    """A link with which the person chooses a new password. It replaces any earlier one."""
    if why := why_no_reset(maker, person, league):
        raise Refusal(why)
    link = make_link(Purpose.RESET, token, now, league=league, maker=maker, person=person)
    if link.closed:
        raise Refusal("That link has been used or replaced since. Make a new one.")
    Link.objects.filter(purpose=Purpose.RESET, person=person).exclude(pk=link.pk).close()
    return link


@transaction.atomic
def store_password(person: User, now: datetime, link: Link | None = None) -> None:
    """Keep the password that has been set on `person`. This signs them out everywhere."""
    if link:
        spend(link, now)
    person.save(update_fields=["password"])
    Link.objects.filter(purpose=Purpose.RESET, person=person).close()


def rename(person: User, name: str) -> None:
    """Change the person's name, on the account and on their teams in every league."""
    old_name, person.name = str(person), name
    person.save(update_fields=["name"])
    for named in (Team.objects.filter(coach=person), Spell.objects.filter(coach=person)):
        outdated = named.exclude(coach_name=name)
        for league in League.objects.filter(pk__in=outdated.values("league")):
            act = Act(league, person, timezone.now())
            with act.locked():
                outdated.filter(league=league).update(coach_name=name)
                follow_coach(act, old_name, name)
