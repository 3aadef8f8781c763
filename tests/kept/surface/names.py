"""The promised Python names, as "module:Name.member", each with its arguments."""

import ast
import dis
import inspect
from functools import partialmethod
from importlib import import_module
from pathlib import Path
from typing import ParamSpec, TypeVar

PACKAGES = ("league", "matches", "pitches")
PROMISED = {"models", "actions", "queries"}
IN_THE_DOCS = (
    "league.backups.archives:LEFT_OUT",
    "league.core.acting:Act",
    "league.core.rules.cup:Cup",
    "league.core.rules.refusal:Refusal",
    "league.core.rules.words:gold",
    "league.core.todo:TodoItem",
    "league.rulebooks.rules.describe",
    "league.rulebooks.rules.happenings:BaseHappening",
    "league.rulebooks.rules.happenings:Gold",
    "league.rulebooks.rules.happenings:Happening",
    "league.rulebooks.rules.labels",
    "matches.rules.log",
    "matches.rules.log.state:State.kicking",
    "matches.rules.log.teams:Paid",
    "matches.rules.play.kickoff:HAPPENINGS",
    "matches.rules.play.table:Table",
    "pitches.rules.wear",
)
_DJANGOS_OWN = ("DoesNotExist", "MultipleObjectsReturned", "Meta")


def take():
    found = {}
    for name in (*IN_THE_DOCS, *_promised()):
        thing = find(name)
        if isinstance(thing, TypeVar | ParamSpec):
            continue
        found[name] = arguments(thing)
        if inspect.isclass(thing):
            for member in (f"{name}.{each}" for each in _members(thing)):
                found[member] = arguments(find(member))
    return found


def _promised():
    for file in (file for package in PACKAGES for file in Path(package).rglob("*.py")):
        parts = [part for part in file.with_suffix("").parts if part != "__init__"]
        if parts[:2] == ["league", "config"] or PROMISED & set(parts):
            yield (module := ".".join(parts))
            listed = getattr(import_module(module), "__all__", ())
            for name in (*listed, *_defined(ast.parse(file.read_text(encoding="utf-8")))):
                if not name.startswith("_") and hasattr(import_module(module), name):
                    yield f"{module}:{name}"


def _defined(node):
    """The names that a module binds itself, which leaves out what it imports."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.ClassDef):
            yield child.name
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        else:
            yield from _defined(child)


def _is_ours(thing):
    return str(getattr(thing, "__module__", "")).partition(".")[0] in PACKAGES


def _members(cls):
    found = set()
    for base in filter(_is_ours, cls.__mro__):
        own = vars(base)
        found |= {name for name in own if not isinstance(own[name], partialmethod)}
        found |= set(inspect.get_annotations(base))
        if inspect.isfunction(own.get("__init__")):
            code = dis.get_instructions(own["__init__"])
            found |= {each.argval for each in code if each.opname == "STORE_ATTR"}
    return {name for name in found if not name.startswith("_") and name not in _DJANGOS_OWN}


def find(name):
    """Raises ImportError or AttributeError. An attribute that only instances have is None."""
    module, _, path = name.partition(":")
    thing = import_module(module)
    for part in filter(None, path.split(".")):
        of_instances = inspect.isclass(thing) and not hasattr(thing, part)
        thing = None if of_instances and part in _members(thing) else getattr(thing, part)
    return thing


def arguments(thing):
    """Such as "()", "1: act", "needs act", "seen=None". Nothing for what cannot be called."""
    if not (callable(thing) and _is_ours(thing)):
        return []
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # An exception that takes whatever its base takes.
        return ["()"]
    parts = ["()"]
    for place, each in enumerate(parameters, 1):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            parts.append("*" if each.kind == each.VAR_POSITIONAL else "**")
            continue
        if each.name == "self":
            continue
        if each.kind != each.KEYWORD_ONLY:
            parts.append(f"{place}: {each.name}")
        if each.default is each.empty:
            parts.append(f"needs {each.name}")
        elif isinstance(each.default, int | float | str | None) or each.default == ():
            parts.append(f"{each.name}={each.default!s}")
        else:
            parts.append(f"{each.name}=...")
    return parts


def look_up(names):
    """Those of these names that can still be imported, wherever their code now lives."""
    found = {}
    for name in names:
        try:
            found[name] = arguments(find(name))
        except (ImportError, AttributeError):
            continue
    return found
