"""Every message of the product, read from its code, templates, scripts and rulebooks."""

import ast
import re
import tomllib
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_file
from django.utils.translation import templatize

from league.core.rules.terms import is_term
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.editions import DATA, EDITIONS
from league.rulebooks.rules.hired import Star
from league.rulebooks.rules.outline import walk
from league.rulebooks.rules.rosters import BORROWED_SKILLS, Race
from league.rulebooks.rules.tables import Cell
from matches.rules.log.state import OWN_TERMS

ROOT = Path(__file__).parents[2]
# What each function's first arguments are.
MARKERS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop"), ("text",)),
    **dict.fromkeys(("ngettext", "ngettext_lazy", "CountedRefusal"), ("text", "plural")),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ("context", "text")),
    "npgettext": ("context", "text", "plural"),
}
_LITERAL = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CALL_IN_TEMPLATE = re.compile(rf" (_|n?p?gettext)\(({_LITERAL}(?:, {_LITERAL})*)")
# The fields of a rulebook's parts that people read.
_WORDED = (
    "name",
    "text",
    "reminder",
    "note",
    "wording",
    "keywords",
    "category",
    "skill",
    "position",
    "into",
    "deck",
)


class Message(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None


def python_trees():
    """Commands are left out, since they speak English."""
    for package in ("league", "matches", "pitches"):
        for file in sorted((ROOT / package).rglob("*.py")):
            if not {"migrations", "management"} & set(file.parts):
                yield file.relative_to(ROOT).as_posix(), ast.parse(file.read_text("utf-8"))


def refusal_classes(trees):
    names = {"Refusal"}
    classes = [n for _, tree in trees for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
    while more := {n.name for n in classes if names & set(map(ast.unparse, n.bases))} - names:
        names |= more
    return names


def _literals(node):
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    if isinstance(node, ast.BoolOp):
        return [text for value in node.values for text in _literals(value)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _in_python():
    trees = list(python_trees())
    markers = dict.fromkeys(refusal_classes(trees), ("text",)) | MARKERS
    for path, tree in trees:
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: call.lineno):
            roles = markers.get(getattr(call.func, "id", None), ())
            found = [_literals(argument) for argument in call.args[: len(roles)]]
            if roles and len(found) == len(roles) and all(found):
                *others, lasts = found
                for last in lasts:
                    texts = [*(each[0] for each in others), last]
                    yield path, Message(**dict(zip(roles, texts, strict=True)))


def _in_templates():
    for file in sorted((ROOT / "templates").rglob("*.*")):
        path = file.relative_to(ROOT).as_posix()
        # As the product's loader reads it.
        source = re.sub(r"\s*\n\s*", " ", file.read_text("utf-8"), flags=re.ASCII)
        for marker, arguments in _CALL_IN_TEMPLATE.findall(templatize(source, origin=path)):
            texts = ast.literal_eval(f"[{arguments}]")
            yield path, Message(**dict(zip(MARKERS[marker], texts, strict=True)))


def _rulebook_texts():
    for edition, words in EDITIONS.items():
        yield from (*words.english.values(), *words.labels.values(), *words.roles)
        for stat in words.stats.values():
            yield from (stat.english_short, stat.english_name)
        for tables in ("house", "book") if words.has("book_tables") else ("house",):
            for _, part in walk(default_rules(edition, tables)):
                # A star's name is the same everywhere, and every race is among the terms.
                for field in ("keywords",) if isinstance(part, Star | Race) else _WORDED:
                    value = getattr(part, field) if field in part.__struct_fields__ else None
                    yield from value if isinstance(value, tuple) else [value]
    for file in sorted((DATA / "rulings").iterdir()):
        for rulings in tomllib.loads(file.read_text("utf-8")).values():
            yield from (each.get(key) for each in rulings for key in ("about", "text", "instead"))
    for name, reminder in BORROWED_SKILLS.items():
        yield from (name, reminder)
    yield from OWN_TERMS


def _in_rulebooks():
    for _, part in walk(default_rules().pitch):
        if isinstance(part, Cell):
            yield "league/rulebooks/data", Message(part.name, context="rulebook")
    for text in _rulebook_texts():
        if text and not is_term(text.partition(" (")[0]):
            yield "league/rulebooks/data", Message(text, context="rulebook")


def _in_scripts():
    for file in sorted((ROOT / "static/js").rglob("*.js")):
        for _, texts, _, context in extract_from_file("javascript", file):
            texts = (texts, None) if isinstance(texts, str) else texts[:2]
            yield file.relative_to(ROOT).as_posix(), Message(*texts, context)


def messages(domain):
    """Each message with the files that hold it. Scripts have the domain "djangojs"."""
    readers = [_in_scripts] if domain == "djangojs" else [_in_python, _in_templates, _in_rulebooks]
    found = {}
    for reader in readers:
        for path, message in reader():
            if message.text and path not in found.setdefault(message, []):
                found[message].append(path)
    return {message: paths for message, paths in found.items() if paths}
