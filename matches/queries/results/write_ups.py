from django.db.models import Exists, OuterRef, QuerySet

from matches.models import Event, Status, WriteUp

_VOID = '{"kind":"void"'


def write_ups() -> QuerySet[WriteUp]:
    """The write-ups of results that stand, newest first, but for those from before a void."""
    played_again = Event.objects.filter(
        match=OuterRef("match"),
        cause__gt=OuterRef("cause"),
        cause__stands=True,
        body__startswith=_VOID,
    )
    standing = WriteUp.objects.filter(~Exists(played_again), match__status=Status.PLAYED)
    return standing.select_related("cause").order_by("-cause")
