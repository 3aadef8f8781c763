"""The tokens by which calendars and other programs read a private league."""

import secrets

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from league.accounts.actions.links import digest_of, new_token
from league.core.acting import Act, action
from league.core.models import League, Membership, User
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.exports.models import FeedToken, Opens


def readable_leagues(request: HttpRequest, opens: Opens, token: str) -> QuerySet[League]:
    """The public ones, and those that the signed-in user or the token's holder belongs to."""
    member = Membership.objects.filter(league=OuterRef("pk"), user_id=request.user.pk or 0)
    holder = FeedToken.objects.filter(
        membership__league=OuterRef("pk"),
        membership__user__is_active=True,
        opens=opens,
        digest=digest_of(token),
    )
    return League.objects.filter(Q(public=True) | Exists(member) | Exists(holder))


def tokens_in(league: League) -> QuerySet[FeedToken]:
    return FeedToken.objects.filter(membership__league=league)


def token_of(league: League, person: User | None, opens: Opens) -> str:
    """The person's token. Empty if they have none, or the site's secret has changed since."""
    held = tokens_in(league).filter(membership__user=person.pk if person else 0, opens=opens)
    for seed, digest in held.values_list("seed", "digest"):
        if digest_of(token := new_token(seed)) == digest:
            return token
    return ""


@action
def renew_token(act: Act, opens: Opens) -> None:
    """The author's earlier token for the same use stops working."""
    membership = Membership.objects.filter(league=act.league, user=act.author).first()
    if membership is None:
        raise Refusal("Only a member of the league can have a token.")
    FeedToken.objects.filter(membership=membership, opens=opens).delete()
    seed = secrets.token_hex(32)
    digest = digest_of(new_token(seed))
    FeedToken.objects.create(
        membership=membership, opens=opens, seed=seed, digest=digest, made_at=act.at
    )
    if opens == Opens.API:
        words = _("%(person)s makes a token for the JSON API")
    else:
        words = _("%(person)s makes a token for the calendar feeds")
    act.cause(CauseKind.PEOPLE, words % {"person": act.author})


@action
def revoke_token(act: Act, token: FeedToken) -> None:
    if tokens_in(act.league).filter(pk=token.pk).delete()[0]:
        words = _("A token of %(person)s is revoked") % {"person": token.membership.user}
        act.cause(CauseKind.PEOPLE, words)
