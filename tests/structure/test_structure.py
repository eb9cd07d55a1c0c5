"""The directions of imports, and what a board can and cannot load."""

import ast
import graphlib
import re
import subprocess
import sys
import textwrap
from collections import Counter
from pathlib import Path

import eyes
import pytest

from minesweeper.host.deploy import contents
from minesweeper.rig.keys import KEYS

# Each imports only those after it, even for types.
ORDER = "stand_ins main rig making loop screens inputs views hardware lessons review"
ORDER += " coach play records settings memory game logic interfaces scene actions clock events"
ORDER += " grid levels report letters language __version__"
SUB_ORDER = {
    "screens": "menu game learn setup",
    "host": "__main__ cli voice_card solve watch backup desktop deploy board_files history games",
}
# A code.py that is run on a computer gets to the host's code through these.
HANDOVERS = {
    "minesweeper/main.py": ["minesweeper.host.cli.run_code_py"],
    "minesweeper/stand_ins.py": ["minesweeper.host.stand_ins.install"],
}
MOST_FILES = 26
MEMORY = {"memory/__init__.py", "memory/anchors.py"}
ON_ANY_BOARD = {"__future__", "array", "binascii", "collections", "errno", "json", "os", "struct"}
ON_ANY_BOARD |= {"sys", "micropython", "time", "traceback"}
DRAWING = {"bitmaptools", "displayio", "terminalio", "vectorio"}
DRAWING |= {"adafruit_display_text", "adafruit_imageload"}
SOURCES = {name: source.decode() for name, source in contents.sources().items()}


def imports(source, for_types_too=False):
    """The modules that are imported when the code runs."""
    pending = [ast.parse(source)]
    for node in pending:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        if for_types_too or not is_for_types:
            pending.extend(ast.iter_child_nodes(node))


def upward_imports(order, package, path):
    """Those that run against `order`, in which any name that is left out comes last."""
    order, depth = order.split(), package.count(".") + 1

    def place(parts):
        return order.index(parts[depth]) if parts[depth] in order else len(order)

    own = place(path.relative_to(eyes.ROOT).with_suffix("").parts)
    modules = [name for name in imports(path.read_text(), True) if name.startswith(package + ".")]
    return [name for name in modules if place(name.split(".")) < own]


def files_with(pattern):
    return {name.split("/", 1)[1] for name in SOURCES if re.search(pattern, SOURCES[name])}


@pytest.mark.parametrize("name", SOURCES)
def test_imports_run_one_way(name):
    assert name.split("/")[1].removesuffix(".py") in [*ORDER.split(), "__init__"]
    upward = upward_imports("host " + ORDER, "minesweeper", eyes.ROOT / name)
    assert upward == HANDOVERS.get(name, [])


@pytest.mark.parametrize("folder", SUB_ORDER)
def test_imports_run_one_way_within(folder):
    paths = (eyes.ROOT / "minesweeper" / folder).rglob("*.py")
    found = {
        path: upward_imports(SUB_ORDER[folder], f"minesweeper.{folder}", path) for path in paths
    }
    assert len(found) > 20 and {path: found[path] for path in found if found[path]} == {}


@pytest.mark.parametrize(
    ("folder", "needs"), [("game", {"game", "logic", "grid"}), ("logic", {"logic", "grid"})]
)
def test_the_engine_and_the_reasoner_stand_alone(folder, needs):
    sources = [source for name, source in SOURCES.items() if f"minesweeper/{folder}/" in name]
    imported = {name for source in sources for name in imports(source, True)}
    assert {name.split(".")[1] for name in imported if name.startswith("minesweeper")} == needs


def test_no_folder_is_crowded():
    files = [path for top in ("minesweeper", "tests") for path in (eyes.ROOT / top).rglob("*.py")]
    counts = Counter(path.parent for path in files)
    assert {folder: count for folder, count in counts.items() if count > MOST_FILES} == {}


@pytest.mark.parametrize("name", SOURCES)
def test_only_some_folders_touch_the_firmware(name):
    room = name.split("/")[1]
    outside = {module.split(".")[0] for module in imports(SOURCES[name])}
    outside -= {"minesweeper"} | ON_ANY_BOARD
    allowed = {
        "views": DRAWING,
        "clock.py": {"supervisor"},
        "main.py": {"supervisor"},
        "memory": {"gc"},
        "records": {"storage", "supervisor"},
        "hardware": outside - {"typing"},
        "rig": {*contents.ALL_LIBRARIES, "supervisor"},
    }
    assert outside <= allowed.get(room, set())


def test_screens_do_not_import_each_other_in_a_ring():
    graph = {
        Path(name).stem: {
            module.split(".")[-2] for module in imports(source) if ".screens." in module
        }
        for name, source in SOURCES.items()
        if "/screens/" in name
    }
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order.index("board") < order.index("play") < order.index("fresh_start")


def test_one_place_manages_memory():
    assert files_with(r"\bgc\.|sys\.modules") == MEMORY
    assert not files_with("__import__|builtins")
    # An erase of nvm cannot be done without, so it goes on in pieces.
    assert files_with(r"except MemoryError") == MEMORY | {"records/flash.py"}
    assert files_with("__file__") == {"hardware/faults.py"}  # It names the place of an error.


def test_few_files_know_of_memory_through_few_names():
    users = {name for name in SOURCES if "minesweeper.memory" in imports(SOURCES[name])}
    names = {found for user in users for found in re.findall(r"\bmemory\.(\w+)", SOURCES[user])}
    assert 0 < len(users) <= 10 and len(names) <= 10
    assert files_with(r"from minesweeper\.memory") == {"memory/__init__.py"}


def test_only_the_run_makes_moves():
    assert files_with(r"game\.(flag|reveal|chord|revealing|chording)\(") == {"play/run.py"}


def test_board_code_is_typed():
    assert sum(len(re.findall(r"\bAny\b", source)) for source in SOURCES.values()) <= 20


def test_the_type_checker_knows_every_setting():
    declared = SOURCES["minesweeper/interfaces.py"]
    assert sorted(set(re.findall(r'"([A-Z_]+)"', declared))) == sorted([*KEYS, "BACKLIGHT"])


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
    assert within("inputs") == {"buttons", "calibration", "presses", "stick", "tilt"}
    assert within("views") == {"console", "font", "panel", "starting", "viewport"}
    assert loaded & set(contents.LIBRARIES) == {"adafruit_ili9341", "adafruit_imageload"}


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
