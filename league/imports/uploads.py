"""Files that wait in the database between the steps of an import."""

from dataclasses import asdict
from datetime import datetime

from django.db.models import QuerySet

from league.core.acting import Act, AlreadyDone, digest_of
from league.core.languages import current_speech, speaking
from league.core.models import League, User
from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.imports.importing import Import, carry_out
from league.imports.models import UPLOAD_LASTS, UPLOADS_KEPT, Upload
from league.imports.reading.findings import Choices


def uploads_of(league: League, sender: User, now: datetime) -> QuerySet[Upload]:
    return Upload.objects.filter(league=league, sender=sender, sent_at__gt=now - UPLOAD_LASTS)


def keep_upload(
    league: League, sender: User, now: datetime, name: str, data: bytes, key: str | None = None
) -> Upload:
    """Old files make way, so that what waits stays small."""
    if key and (sent_before := uploads_of(league, sender, now).filter(key=key).first()):
        return sent_before
    Upload.objects.filter(sent_at__lte=now - UPLOAD_LASTS).delete()
    newest_first = uploads_of(league, sender, now).order_by("-pk").values_list("pk", flat=True)
    Upload.objects.filter(pk__in=list(newest_first[UPLOADS_KEPT - 1 :])).delete()
    return Upload.objects.create(
        league=league,
        sender=sender,
        sent_at=now,
        name=tidy(name)[-120:],
        content=data,
        key=key or "",
    )


def keep_choices(upload: Upload, kind: str, choices: Choices) -> None:
    waiting = Upload.objects.filter(pk=upload.pk, receipt__isnull=True)
    waiting.update(kind=kind, choices=asdict(choices))


def save_upload(act: Act, upload: Upload, job: Import, agreed: str) -> None:
    """Save it once, even from two tabs. `agreed` is the digest of the previewed outcome."""
    waiting = Upload.objects.filter(pk=upload.pk, receipt__isnull=True)
    reader = current_speech()
    with act.locked(), speaking(*reader):
        if not waiting.exists():
            raise AlreadyDone
        carry_out(act, job, save=True, name=upload.name)
        if job.found.stops:
            return
        if agreed != digest_of(job.outcome):
            raise Refusal("Not saved yet: the league has changed. Check what saving will do now.")
        receipt = {"summary": job.summary, "notes": job.found.notes}
        waiting.update(kind=job.kind, content=b"", receipt=receipt)
