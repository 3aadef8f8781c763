"""Bring the catalogues up to date with the product, and compile them.

python -m tests.languages.update
"""

import os
from datetime import UTC, datetime

import django

HEADER = "# Turfwar in {}. Model-translated: no native speaker has checked it."
# A fixed date, so that a run that changes no message changes no file.
DATED = datetime(2026, 12, 31, tzinfo=UTC)


def update(language, domain, found):
    from babel.messages import Catalog
    from babel.messages.pofile import write_po

    from tests.languages.catalogues import compiled, forms, po_file, read

    file = po_file(language, domain)
    old = read(language, domain) if file.exists() else None
    new = Catalog(language, project="Turfwar", version="", fuzzy=False)
    new.creation_date = new.revision_date = DATED
    new.msgid_bugs_address = new.last_translator = new.language_team = ""
    if old is not None:
        new.mime_headers = [("Plural-Forms", old.plural_forms)]
    new.header_comment = (
        old.header_comment if old is not None else HEADER.format(new.locale.english_name)
    )
    # A message that is also the singular of a plural shares that entry.
    for message, paths in sorted(found.items(), key=lambda each: each[1][0]):
        text = (message.text, message.plural) if message.plural else message.text
        new.add(text, locations=[(path, None) for path in paths], context=message.context)
    for entry in list(new)[1:]:
        was = old.get(entry.id, entry.context) if old is not None else None
        entry.string = ("",) * new.num_plurals if entry.pluralizable else ""
        if was is not None and was.id == entry.id:
            entry.string, entry.user_comments = was.string, was.user_comments
            entry.flags |= was.flags & {"fuzzy"}
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as out:
        write_po(out, new, width=100, include_lineno=False)
    file.with_suffix(".mo").write_bytes(compiled(read(language, domain)))
    missing = sum(not all(forms(entry)) for entry in list(new)[1:])
    print(f"{language} {domain}: {len(new):,} messages, {missing:,} not translated")


def main():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from tests.languages.catalogues import DOMAINS, TRANSLATED
    from tests.languages.messages import messages

    for domain in DOMAINS:
        found = messages(domain)
        for language in TRANSLATED:
            update(language, domain, found)


if __name__ == "__main__":
    main()
