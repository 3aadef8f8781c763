"""Idempotency keys: a form sent twice is saved once."""

from hashlib import sha256

from django.core.exceptions import BadRequest
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext as _

from league.core.models import Cause, League
from league.core.models.causes import KEY_LENGTH
from league.core.rules.cause_kinds import CauseKind

# These say how a request was sent, not what it asks for, so a retry may change them.
BOOKKEEPING = frozenset({"csrfmiddlewaretoken", "stamp", "seen", "revision", "have", "keep"})
_SEAL_LENGTH = 23


def key_of(request: HttpRequest) -> str | None:
    """The form's key, a colon, and a digest of the sender, the address, the fields and files."""
    key = request.POST.get("key", "")
    if len(key) > KEY_LENGTH or not (key.isascii() and key.isprintable()):
        raise BadRequest(_("The form’s key is damaged. Load the page again."))
    if not key:
        return None
    fields = sorted(each for each in request.POST.lists() if each[0] not in BOOKKEEPING)
    seal = sha256(ascii((request.user.pk, request.get_full_path(), fields)).encode())
    for _name, files in sorted(request.FILES.lists()):
        for file in files:
            for chunk in file.chunks():
                seal.update(chunk)
            file.seek(0)
    return f"{key[: KEY_LENGTH - _SEAL_LENGTH - 1]}:{seal.hexdigest()[:_SEAL_LENGTH]}"


def unsealed(key: str) -> str:
    """The key as its form carried it."""
    return key.rpartition(":")[0] or key


def saved_by(key: str | None) -> Cause | None:
    """The first cause that this very request wrote, if its work still stands.

    A tap in a match stays done after an undo, or its late copy would undo the undo.
    Release 1.0.0 stored keys with no seal.
    """
    if not key:
        return None
    done = Q(stands=True) | Q(kind=CauseKind.MATCH)
    return Cause.objects.filter(done, key__in=[key, unsealed(key)]).first()


def form_was_used(league: League, key: str | None, after: Cause | None = None) -> bool:
    """Whether this key's form has saved anything, whatever was in it."""
    causes = Cause.objects.filter(league=league, pk__gt=after.pk if after else 0)
    return bool(key and causes.filter(key__startswith=f"{unsealed(key)}:").exists())


def form_acted_last(league: League, key: str | None) -> bool:
    """Whether the last thing done in the league came from this key's form, as after Back."""
    keys = Cause.objects.filter(league=league).order_by("-pk").values_list("key", flat=True)
    return bool(key and unsealed(keys.first() or "") == unsealed(key))
