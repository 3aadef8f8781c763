"""A rulebook as a file that another league can load."""

from collections.abc import Iterator
from typing import Any

import msgspec

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold
from league.rulebooks.rules.base import Part
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.checks import check_rules, problems_in
from league.rulebooks.rules.outline import Path, place_of, printable, slots_of, tag_of, tidied
from league.rulebooks.rules.problems import Problem, Unplayable

KIND = "turfwar-rulebook"
MOST_FILE_BYTES = 1_000_000


def write_file(rules: Rules, league: str, version: int) -> bytes:
    whole = {"kind": KIND, "league": league, "version": version, "rules": rules}
    return msgspec.json.format(msgspec.json.encode(whole), indent=1) + b"\n"


def read_file(data: bytes) -> Rules:
    if len(data) > MOST_FILE_BYTES:
        raise Refusal(
            "A rulebook file may be %(size)s kB at most.", size=gold(MOST_FILE_BYTES // 1000)
        )
    try:
        whole = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(
            "That is not a rulebook file. It cannot be read as JSON: %(error)s", error=error
        ) from None
    raw = whole.get("rules") if isinstance(whole, dict) and whole.get("kind") == KIND else None
    if not isinstance(raw, dict):
        raise Refusal("That is not a rulebook file. Download one from a league's rules page.")
    if raw.get("format") != 1:
        raise Refusal("That rulebook is in a format that this version of Turfwar does not know.")
    rules = _shaped(raw)
    check_rules(rules)
    return tidied(rules)


def storable(rules: Rules) -> str:
    """The rules as JSON that can be read back. Building a part in code checks no limits."""
    text = msgspec.json.encode(rules)
    _shaped(msgspec.json.decode(text))
    return text.decode()


def _shaped(raw: dict[str, Any]) -> Rules:
    try:
        return msgspec.convert(raw, Rules)
    except msgspec.ValidationError as error:
        first = str(error)
    faults: list[tuple[Path, str]] = []
    sound = _sound_part(raw, (Rules,), (), faults)
    problems = [Problem(at, place_of(raw, at), text) for at, text in faults or [((), first)]]
    raise Unplayable(problems + _also_wrong(sound))


def _also_wrong(sound: Any) -> list[Problem]:
    """The file's other problems, checked with its bad effects left out, so all is said at once."""
    try:
        return problems_in(msgspec.convert(sound, Rules))
    except msgspec.ValidationError:
        return []


def _sound_part(
    raw: Any, kinds: tuple[type[Part], ...], path: Path, faults: list[tuple[Path, str]]
) -> Any:
    """Note every fault of shape, and return the part without its faulty effects."""
    if not isinstance(raw, dict):
        faults.append((path, _("It should be an object, with named fields.")))
        return None
    tagged = bool(tag_of(kinds[0]))
    kind = next((each for each in kinds if not tagged or tag_of(each) == raw.get("kind")), None)
    if kind is None:
        name = printable(raw.get("kind", ""))
        faults.append((path, _("“%(name)s” is not a known effect.") % {"name": name}))
        return None
    before, sound = len(faults), dict(raw)
    faults += [(path, text) for text in _field_faults(raw, kind, tagged)]
    for name, slot in slots_of(kind).items():
        value = raw.get(name)
        if not slot.kinds or name not in raw or (value is None and slot.optional):
            continue
        if not slot.many:
            sound[name] = _sound_part(value, slot.kinds, (*path, name), faults)
        elif isinstance(value, list):
            items = (
                _sound_part(each, slot.kinds, (*path, name, index), faults)
                for index, each in enumerate(value)
            )
            sound[name] = [each for each in items if each is not None]
        else:
            faults.append((path, _("“%(name)s” should be a list.") % {"name": name}))
    return None if tagged and len(faults) > before else sound


def _field_faults(raw: dict[str, Any], kind: type[Part], tagged: bool) -> Iterator[str]:
    slots = slots_of(kind)
    for name in raw:
        if name not in slots and not (tagged and name == "kind"):
            yield _("“%(name)s” is not a known field.") % {"name": printable(name)}
    for name, slot in slots.items():
        if name not in raw:
            if slot.default is msgspec.NODEFAULT:
                yield _("“%(name)s” is missing.") % {"name": name}
        elif not slot.kinds:
            try:
                msgspec.convert(raw[name], slot.annotation)
            except msgspec.ValidationError as error:
                yield _("“%(name)s” is not valid (%(error)s).") % {
                    "name": name,
                    "error": printable(error),
                }
