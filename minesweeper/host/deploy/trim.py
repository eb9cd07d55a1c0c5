"""Finds what one rig can ever load, by following the imports from the modules in its rows."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from functools import cache

from minesweeper.host.deploy import contents
from minesweeper.host.deploy.contents import Files
from minesweeper.host.deploy.short_names import module_of
from minesweeper.host.settings import on_a_board
from minesweeper.rig.controllers import INPUTS
from minesweeper.rig.displays import RIGS
from minesweeper.rig.parts import PIXELS, Rig
from minesweeper.rig.rigs import complete, parts_of

REMARK = "this holds only the parts in the settings; for the rest, deploy again without --trim"
# What boot.py imports, and what a code.py may.
_STARTS = [
    "minesweeper." + name
    for name in ("hardware.nvm", "hardware.usb_data", "interfaces", "main", "stand_ins")
]
_TABLES = [f"minesweeper/rig/{name}.py" for name in ("controllers", "displays", "extras")]


@dataclass(frozen=True)
class Needs:
    """Source files by path, libraries by name, and which sheets."""

    sources: frozenset[str]
    libraries: tuple[str, ...]
    mono_sheets: bool
    color_sheets: bool

    def wants(self, path: str) -> bool:
        """Whether a file of the game's own is needed."""
        if path == "assets/font_10.bmp":
            return self.mono_sheets or self.color_sheets
        if path.startswith("assets/"):
            return self.mono_sheets if "_mono" in path else self.color_sheets
        return path in self.sources


def needs_of(
    settings_file: bytes, board: str, own_display: bool, makers: Files | None = None
) -> Needs:
    """What these settings need on this board, and what the `makers` files import.

    Without the board's ID, a built-in screen has any input.
    """
    choices = on_a_board(settings_file)
    settings = complete(choices.values, "", board or "raspberry_pi_pico")
    parts = parts_of(settings) + [RIGS["builtin"]] * own_display
    if settings["RIG"] == "builtin" and not board and "INPUT" not in choices.values:
        parts += INPUTS.values()
    starts = ["minesweeper." + module for part in parts for module in part.modules.split()]
    panels = [part for part in parts if isinstance(part, Rig) and part.shows == PIXELS]
    either = RIGS["builtin"] in parts
    own = [n for path, data in (makers or {}).items() for n in (module_of(path), *imports_of(data))]
    return Needs(
        frozenset(_reached([*_STARTS, *starts, *own])),
        tuple(sorted({name for part in parts for name in part.libraries} | _libraries_for(own))),
        either or any(panel.traits().mono for panel in panels),
        any(not panel.traits().mono for panel in panels),
    )


def imports_of(source: bytes) -> tuple[str, ...]:
    """What a maker's file imports; nothing if it has a slip, which the board will show."""
    try:
        return _imports_in(source, "")
    except (SyntaxError, ValueError):
        return ()


def _libraries_for(modules: list[str]) -> set[str]:
    """Those among the modules that deploy can supply, and those that they import in turn."""
    found: set[str] = set()
    waiting = list(modules)
    for name in (module.partition(".")[0] for module in waiting):
        if name in contents.OFFERED_LIBRARIES and name not in found:
            found.add(name)
            waiting += (n for source in contents.library(name).values() for n in imports_of(source))
    return found


def _reached(modules: list[str]) -> set[str]:
    sources = contents.sources()
    paths: set[str] = set()
    for module in modules:
        stem = module.replace(".", "/")
        for path in ({stem + ".py", stem + "/__init__.py"} - paths) & sources.keys():
            paths.add(path)
            modules.append(module.rpartition(".")[0])
            modules += _imports_in(sources[path], path)
    return paths


@cache
def _imports_in(source: bytes, path: str) -> tuple[str, ...]:
    """All that a module can import as it runs. A table's functions count only by their rows."""
    names: list[str] = []
    nodes: list[ast.AST] = [ast.parse(source, path)]
    for node in nodes:
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.append(str(node.module))
            names += (f"{node.module}.{alias.name}" for alias in node.names)
        for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        if not (for_types or (path in _TABLES and isinstance(node, ast.FunctionDef))):
            nodes.extend(ast.iter_child_nodes(node))
    return tuple(names)
