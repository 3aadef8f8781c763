"""The tags, fields, defaults and values of stored JSON, by where they lie and not by class."""

import json
from typing import get_type_hints

import msgspec
from msgspec import inspect as types

from league.rulebooks.queries import current_rules
from matches.models import Season
from matches.queries.log.events import Logged, MatchLog


def take():
    roots = {
        "record": get_type_hints(Logged)["record"],
        "pending": get_type_hints(MatchLog.pending.fget)["return"],
        "rulebook": get_type_hints(current_rules)["return"],
        "terms": get_type_hints(Season.terms.fget)["return"],
    }
    found = {}
    for name, root in roots.items():
        describe(root, name, found)
    return found


def tags_in(events):
    """The effects and the steps in these events' bodies, as a surface names them."""
    bodies = list(map(json.loads, events))
    effects = {f"[is={each['is']}]" for body in bodies for each in body.get("effects", ())}
    return effects, {f"do={body['step']['do']}" for body in bodies if "step" in body}


def describe(root, name, found):
    _values(types.type_info(root), name, found)
    return found


def _values(kind, path, found, within=()):
    """What may stand at this path. Each object among that is entered in `found`."""
    match kind:
        case types.Metadata():
            return _values(kind.type, path, found, within)
        case types.UnionType():
            return [value for each in kind.types for value in _values(each, path, found, within)]
        case types.LiteralType():
            return [repr(value) for value in kind.values]
        case types.CollectionType():
            return [f"[{each}]" for each in _values(kind.item_type, path, found, within)]
        case types.TupleType():
            return [
                f"[{place}: {value}]"
                for place, each in enumerate(kind.item_types)
                for value in _values(each, f"{path}.{place}", found, within)
            ]
        case types.DictType():
            keys = _values(kind.key_type, path, found, within)
            values = _values(kind.value_type, path, found, within)
            return [*(f"{{{key}:}}" for key in keys), *(f"{{:{value}}}" for value in values)]
        case types.StructType() | types.DataclassType() | types.NamedTupleType():
            return [_object(kind, path, found, within)]
    return [type(kind).__name__.removesuffix("Type").lower()]


def _object(kind, path, found, within):
    tag = getattr(kind, "tag", None)
    name = f"{kind.tag_field}={tag}" if tag else path
    if name not in found and kind.cls not in within:
        found[name] = [_field(each) for each in kind.fields]
        if isinstance(kind, types.NamedTupleType) or getattr(kind, "array_like", False):
            found[name] += [f"{n}: {each.encode_name}" for n, each in enumerate(kind.fields, 1)]
        for each in kind.fields:
            inner = f"{name}.{each.encode_name}"
            if (values := _values(each.type, inner, found, (*within, kind.cls))) != ["object"]:
                found[f"{inner} holds"] = values
    return name if tag else "object"


def _field(field):
    """A value that is the default is not written, so a new default would change old data."""
    if field.required:
        return f"needs {field.encode_name}"
    made = field.default_factory is not msgspec.NODEFAULT
    default = field.default_factory() if made else field.default
    return f"{field.encode_name}={msgspec.to_builtins(default)!r}"
