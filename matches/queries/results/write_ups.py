from django.db.models import F, QuerySet

from matches.models import Status, WriteUp


def write_ups() -> QuerySet[WriteUp]:
    """The write-ups of results that stand, newest first.

    One of a match since voided and replayed is left out.
    """
    standing = WriteUp.objects.filter(
        match__status=Status.PLAYED, cause__recorded_at__gte=F("match__started_at")
    )
    return standing.select_related("cause").order_by("-cause")
