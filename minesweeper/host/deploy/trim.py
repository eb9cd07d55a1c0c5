"""Finds what one rig can ever load, by following the imports from its rows."""

from __future__ import annotations

import ast
import dis
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from types import CodeType, FunctionType

from minesweeper.host.deploy import contents
from minesweeper.rig.controllers import INPUTS
from minesweeper.rig.displays import RIGS
from minesweeper.rig.parts import PIXELS, Controller, Extra, Part, Rig
from minesweeper.rig.rigs import complete, parts_of
from minesweeper.settings import Choices

REMARK = "this holds only the parts in the settings; for the rest, deploy again without --trim"
_STARTS = ("minesweeper.main", "minesweeper.hardware.usb_data")  # code.py's and boot.py's.


@dataclass(frozen=True)
class Needs:
    """Source files by path, libraries by name, and which sheets."""

    sources: frozenset[str]
    libraries: tuple[str, ...]
    mono_sheets: bool
    color_sheets: bool

    def wants(self, path: str) -> bool:
        """Whether a file of the game's own is needed."""
        if path.startswith("assets/"):
            return self.mono_sheets if "_mono" in path else self.color_sheets
        return path in self.sources


def needs_of(settings_file: bytes, board: str, own_display: bool) -> Needs:
    """What these settings need on this board. Without its ID, a built-in screen has any input."""
    choices = Choices()
    choices.read_bytes(settings_file)
    settings = complete(choices.values, "", board or "raspberry_pi_pico")
    parts = parts_of(settings) + [RIGS["builtin"]] * own_display
    if settings["RIG"] == "builtin" and not board and "INPUT" not in choices.values:
        parts += INPUTS.values()
    starts = [module for part in parts for each in _openers(part) for module in _imports_of(each)]
    panels = [part for part in parts if isinstance(part, Rig) and part.shows == PIXELS]
    either = RIGS["builtin"] in parts
    return Needs(
        frozenset(_reached([*_STARTS, *starts])),
        tuple(sorted({name for part in parts for name in part.libraries})),
        either or any(panel.traits().mono for panel in panels),
        any(not panel.traits().mono for panel in panels),
    )


def _openers(part: Part) -> tuple[Callable[..., object], ...]:
    assert isinstance(part, (Rig, Controller, Extra))
    return part.connect if isinstance(part, Controller) else (part.connect,)


def _imports_of(opener: Callable[..., object]) -> Iterator[str]:
    """The modules that a row's function imports, itself or through others of its table."""
    assert isinstance(opener, FunctionType)
    codes = [opener.__code__]
    for code in codes:
        called = (opener.__globals__.get(name) for name in code.co_names)
        more = [each.__code__ for each in called if isinstance(each, FunctionType)]
        more += [each for each in code.co_consts if isinstance(each, CodeType)]
        codes += [each for each in more if each not in codes]
        for step in dis.get_instructions(code):
            if step.opname == "IMPORT_NAME":
                package = step.argval
                yield package
            elif step.opname == "IMPORT_FROM":
                yield f"{package}.{step.argval}"


def _reached(modules: list[str]) -> set[str]:
    sources = contents.sources()
    paths: set[str] = set()
    for module in modules:
        stem = module.replace(".", "/")
        for path in ({stem + ".py", stem + "/__init__.py"} - paths) & sources.keys():
            paths.add(path)
            modules.append(module.rpartition(".")[0])
            modules += _imports_in(sources[path], path.startswith("minesweeper/parts/"))
    return paths


@cache
def _imports_in(source: bytes, is_table: bool) -> tuple[str, ...]:
    """All that a module can import as it runs. A table's functions count only by their rows."""
    names: list[str] = []
    nodes: list[ast.AST] = [ast.parse(source)]
    for node in nodes:
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.append(str(node.module))
            names += (f"{node.module}.{alias.name}" for alias in node.names)
        for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        if not (for_types or (is_table and isinstance(node, ast.FunctionDef))):
            nodes.extend(ast.iter_child_nodes(node))
    return tuple(names)
