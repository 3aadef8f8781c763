"""Templates are laid out for people, and pages are sent without that layout."""

import re

from django.template import Origin
from django.template.loaders import filesystem

_KEPT_OR_BREAK = re.compile(r"(<(textarea|pre)\b.*?</\2>)|\s*\n\s*", re.DOTALL | re.ASCII)


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        """A line break with its indent is one space, as in a browser. The last one is nothing."""
        source = super().get_contents(origin).removesuffix("\n")
        return _KEPT_OR_BREAK.sub(lambda found: found[1] or " ", source)
