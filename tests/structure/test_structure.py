"""The directions of imports, and what a board can and cannot load."""

import ast
import graphlib
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import eyes
import pytest

from minesweeper.host.deploy import contents
from minesweeper.settings.advice import all_keys

SHARED = {"actions", "clock", "events", "levels", "report", "__version__"}
MAY_IMPORT = {
    "game": {"game"},
    "coach": {"coach", "game"},
    "memory": {"memory", "report"},
    "run.py": {"game"},
    "move_log.py": set(),
    "review": {"coach", "game", "review", "run"},
    "navigator.py": {"actions", "clock", "memory", "screens"},
    "second_try.py": {"game", "run"},
    "lessons": {"game", "lessons"},
    "options.py": {"calibration", "levels", "records"},
    "calibration.py": {"records"},
    "scorekeeper.py": {"memory", "records"} | SHARED,
    "records": {"game", "levels", "memory", "records", "run"},
    "screens": {"coach", "game", "lessons", "memory", "records", "run", "screens", "second_try"}
    | {"move_log", "review"}
    | SHARED,
    "inputs": {"inputs", "memory"} | SHARED,
    "views": {"game", "memory", "screens", "views"} | SHARED,
    "hardware": {"controls", "hardware", "records", "settings", "traits", "views"} | SHARED,
}
ON_ANY_BOARD = {"__future__", "array", "binascii", "collections", "errno", "json", "os", "struct"}
ON_ANY_BOARD |= {"sys", "micropython", "time", "traceback"}
DRAWING = {"bitmaptools", "displayio", "terminalio", "vectorio"}
DRAWING |= {"adafruit_display_text", "adafruit_imageload"}
SOURCES = {name: source.decode() for name, source in contents.sources().items()}


def imports(source):
    """The modules that are imported when the code runs."""
    pending = [ast.parse(source)]
    for node in pending:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            pending.extend(ast.iter_child_nodes(node))


def files_with(pattern):
    return {name.split("/", 1)[1] for name in SOURCES if re.search(pattern, SOURCES[name])}


@pytest.mark.parametrize("name", SOURCES)
def test_imports_run_one_way(name):
    room = name.split("/")[1]
    imported = [module.split(".") for module in imports(SOURCES[name])]
    own = {module[1] for module in imported if module[0] == "minesweeper"}
    outside = {module[0] for module in imported} - {"minesweeper"} - ON_ANY_BOARD
    assert "host" not in own and own <= MAY_IMPORT.get(room, own)
    allowed = {
        "views": DRAWING,
        "clock.py": {"supervisor"},
        "memory": {"builtins", "gc", "supervisor"},
        "hardware": outside - {"typing"},
        "parts": set(contents.ALL_LIBRARIES),
    }
    assert outside <= allowed.get(room, set())


def test_screens_do_not_import_each_other_in_a_ring():
    graph = {
        Path(name).stem: {
            module.split(".")[2] for module in imports(source) if ".screens." in module
        }
        for name, source in SOURCES.items()
        if "/screens/" in name
    }
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order.index("screen") < order.index("play") < order.index("menu")


def test_one_place_manages_memory():
    own = {"memory/__init__.py", "memory/layout.py"}
    assert files_with(r"\bgc\.|sys\.modules|__import__") == own
    # Game.hint promises an undecided answer when the heap is too small to count.
    assert files_with(r"except MemoryError") == own | {"game/hints.py"}


def test_only_the_run_makes_moves():
    assert files_with(r"game\.(flag|reveal|chord|revealing|chording)\(") == {"run.py"}


def test_board_code_is_typed():
    assert sum(len(re.findall(r"\bAny\b", source)) for source in SOURCES.values()) <= 20


def test_the_type_checker_knows_every_setting():
    declared = SOURCES["minesweeper/interfaces.py"]
    assert sorted(set(re.findall(r'"([A-Z_]+)"', declared))) == all_keys()


def loaded_by(rig, tmp_path):
    script = f"""
        import pathlib, sys, rigs
        before = set(sys.modules)
        console = rigs.{rig}(pathlib.Path({str(tmp_path)!r})).boot()
        console.start()
        console.lose()
        print(*set(sys.modules) - before)
    """
    command = [sys.executable, "-c", textwrap.dedent(script)]
    done = subprocess.run(
        command, cwd=eyes.ROOT / "tests/support", capture_output=True, text=True, check=True
    )
    return set(done.stdout.split())


def test_the_default_rig_loads_no_other_rigs_parts(tmp_path):
    loaded = loaded_by("Console", tmp_path)

    def within(room):
        return {name.split(".")[2] for name in loaded if name.startswith(f"minesweeper.{room}.")}

    assert within("hardware") == {"analog_stick", "nvm", "spi_panel", "switches"}
    assert within("inputs") == {"buttons", "presses", "stick", "tilt"}
    assert within("views") == {"console", "panel", "viewport"}
    drawing = {"adafruit_display_text", "adafruit_imageload", "adafruit_ticks"}
    assert loaded & set(contents.LIBRARIES) == drawing | {"adafruit_ili9341"}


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
