from collections.abc import Callable
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.http import FileResponse


def download(name: str, content_type: str, write: Callable[[IO[bytes]], object]) -> FileResponse:
    """Written whole before it is sent: a fault is then an error page, never half a file."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile(dir=settings.DATA_DIR))
        write(file)
        file.seek(0)
        on_failure.pop_all()
    return FileResponse(file, as_attachment=True, filename=name, content_type=content_type)
