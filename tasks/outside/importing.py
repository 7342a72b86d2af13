"""Importing an author's files as they are now, under a package name that can't collide with anyone's."""

import importlib
import os
import re
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType

_PREFIX = "_mailyard_tasks_"
_IMPORTS_AUTHORING = re.compile(rb"^\W*(from|import)\s+mailyard(\.|\s+import\s.*)authoring\b", re.MULTILINE)


class _FromSource(SourceFileLoader):
    """Python's cached bytecode would miss an edit that keeps a file's size, made within a second of the last."""

    def get_code(self, fullname: str) -> CodeType:
        return _compiled(self.get_data(self.path), self.path)


@lru_cache(maxsize=1024)
def _compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


class _Finder:
    """Serves the relative imports of an author's files."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(_PREFIX) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _FromSource(name, spec.loader.path)
        return spec


def forget() -> None:
    """Make the next import of any author's file read it again."""
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
    for name in [name for name in list(sys.modules) if name.startswith(_PREFIX)]:
        del sys.modules[name]
    importlib.invalidate_caches()


def package_for(folder: Path, number: int) -> str:
    """An empty package over the folder. Its own `__init__.py` isn't run: it may be the root of a whole project."""
    spec = ModuleSpec(f"{_PREFIX}{number}", None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[spec.name] = module_from_spec(spec)
    return spec.name


def module_name(package: str, folder: Path, file: Path) -> str:
    parts = file.relative_to(folder).with_suffix("").parts
    parts = parts[:-1] if len(parts) > 1 and parts[-1] == "__init__" else parts
    return ".".join([package, *(part.replace(".", "-") for part in parts)])


def import_file(name: str, file: Path) -> None:
    """Run the file, unless another has imported it already."""
    if name in sys.modules:
        return
    folders = [str(file.parent)] if file.stem == "__init__" and not name.endswith(".__init__") else None
    spec = spec_from_file_location(name, file, loader=_FromSource(name, str(file)), submodule_search_locations=folders)
    assert spec and spec.loader
    sys.modules[name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(sys.modules[name])
    except BaseException:
        sys.modules.pop(name, None)
        raise


def task_files(folder: Path) -> Iterator[Path]:
    """The Python files at any depth that import `mailyard.authoring`, but for hidden ones and environments."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(n for n in folders if not n.startswith(".") and not Path(parent, n, "pyvenv.cfg").exists())
        for file in (Path(parent, name) for name in sorted(files) if name.endswith(".py") and name[0] != "."):
            try:
                if _IMPORTS_AUTHORING.search(file.read_bytes()):
                    yield file
            except OSError:
                # Importing it will say why it can't be read.
                yield file
