"""Modules as bytecode. Compiling is most of a cold start, so the phone does it once, when it is
made ready. The server cannot, since its Python is another version.

This runs before anything else of ours is imported, and imports none of it.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


class _Compiled:
    def __init__(self, modules: dict[str, Any]) -> None:
        self.modules = modules

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        origin, folders, _ = self.modules[name]
        spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location, spec.submodule_search_locations = True, folders
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.modules[module.__name__][2]), vars(module))

    def get_resource_reader(self, name: str) -> Any:
        from importlib.machinery import SourceFileLoader

        return SourceFileLoader(name, self.modules[name][0]).get_resource_reader(name)


def use(packed: bytes) -> None:
    sys.meta_path.insert(0, _Compiled(marshal.loads(packed)))


def pack(leaving_out: set[str]) -> bytes:
    """Every module that has been imported from source."""
    modules = {}
    for name, module in list(sys.modules.items()):
        spec: Any = getattr(module, "__spec__", None)
        if (
            name not in leaving_out
            and spec
            and spec.name == name
            and str(spec.origin)[-3:] == ".py"
        ):
            code = marshal.dumps(spec.loader.get_code(name))
            modules[name] = spec.origin, spec.submodule_search_locations, code
    return marshal.dumps(modules)
