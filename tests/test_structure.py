"""The directions of imports, and what a board can and cannot load."""

import ast
import subprocess
import sys
import textwrap
from pathlib import Path

import eyes
import pytest

from minesweeper.host.deploy import contents
from minesweeper.rigs import PARTS

SHARED = {"actions", "clock", "heap", "modules", "report"}
MAY_IMPORT = {
    "game": {"game"},
    "records": {"game", "records"},
    "screens": {"game", "records", "screens"} | SHARED,
    "inputs": {"inputs"} | SHARED,
    "views": {"game", "screens", "views", "__version__"} | SHARED,
    "hardware": {"hardware", "records", "settings"} | SHARED,
}
ON_ANY_BOARD = {"__future__", "binascii", "collections", "errno", "gc", "json", "os", "struct"}
ON_ANY_BOARD |= {"sys", "time", "traceback"}
DRAWING = {"bitmaptools", "displayio", "terminalio", "vectorio"}
DRAWING |= {"adafruit_display_text", "adafruit_imageload"}


def imports(source):
    """The modules that are imported when the code runs."""
    pending = [ast.parse(source)]
    for node in pending:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "load":
            first = node.args[0]
            yield from ["minesweeper." + first.value] if isinstance(first, ast.Constant) else []
        if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            pending.extend(ast.iter_child_nodes(node))


@pytest.mark.parametrize("name", contents.sources())
def test_imports_run_one_way(name):
    room = name.split("/")[1]
    imported = [module.split(".") for module in imports(contents.sources()[name])]
    own = {module[1] for module in imported if module[0] == "minesweeper"}
    outside = {module[0] for module in imported} - {"minesweeper"} - ON_ANY_BOARD
    assert "host" not in own and own <= MAY_IMPORT.get(room, own)
    allowed = {"views": DRAWING, "clock.py": {"supervisor"}, "hardware": outside - {"typing"}}
    assert outside <= allowed.get(room, set())


def loaded_by(rig, tmp_path):
    script = f"""
        import pathlib, sys, rigs
        console = rigs.{rig}(pathlib.Path({str(tmp_path)!r})).boot()
        console.start()
        console.lose()
        print(*sys.modules)
    """
    command = [sys.executable, "-c", textwrap.dedent(script)]
    done = subprocess.run(
        command, cwd=Path(__file__).parent, capture_output=True, text=True, check=True
    )
    return set(done.stdout.split())


def test_the_default_rig_loads_no_other_rigs_parts(tmp_path):
    def modules(parts):
        return {f"minesweeper.{m}" for p in parts for m in ("hardware." + PARTS[p][0], PARTS[p][1])}

    own = modules(("ili9341", "buttons", "stick"))
    assert loaded_by("Console", tmp_path) & modules(PARTS) == own


def test_the_terminal_rig_needs_no_library(tmp_path):
    assert not loaded_by("Terminal", tmp_path) & set(contents.LIBRARIES)


def test_code_py_does_not_break_pdb():
    script = "import code, pdb; print(code.InteractiveConsole.__name__)"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=eyes.ROOT, capture_output=True, text=True
    )
    assert done.stdout == "InteractiveConsole\n"


def test_the_sheets_are_what_their_source_draws(tmp_path):
    subprocess.run([sys.executable, eyes.ROOT / "tools" / "draw_sheets.py", tmp_path], check=True)
    drawn, shipped = (
        {p.name: p.read_bytes() for p in f.iterdir()} for f in (tmp_path, eyes.ROOT / "assets")
    )
    assert drawn == shipped
