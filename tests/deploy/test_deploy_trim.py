"""`deploy --trim`, which leaves out what one rig never loads."""

import ast
import inspect
import subprocess
import sys

import eyes
import pytest
from drives import listing

from minesweeper.host.cli import main
from minesweeper.rig.rigs import all_parts

_PLAY_FROM_THE_DRIVE = """
import pathlib, sys
import console, rigs, minesweeper
drive = pathlib.Path(sys.argv[1])
game = getattr(rigs, sys.argv[2])(drive / "played").boot()
game.wait(2500)
game.start(sys.argv[3])
for _ in range(2):
    game.hold("reset", 900)
game.win()
assert any(line.startswith("won") for line in game.lines)
for name, module in sys.modules.items():
    if name.startswith("minesweeper.") and not name.startswith("minesweeper.host"):
        path = pathlib.Path(module.__file__).relative_to(pathlib.Path(minesweeper.__file__).parent)
        if not (drive / "minesweeper" / path).exists():
            print(name)
"""


def test_trimming_leaves_out_other_rigs_and_says_how_to_get_them_back(tmp_path, capsys):
    assert main(["deploy", str(tmp_path), "--source"]) == 0
    whole = set(listing(tmp_path))
    assert main(["deploy", str(tmp_path), "--source", "--rig", "terminal", "--trim"]) == 0
    assert "deploy again without --trim" in capsys.readouterr().out
    assert not [name for name in listing(tmp_path) if name.startswith(("lib/", "assets/"))]
    assert main(["deploy", str(tmp_path), "--source"]) == 0
    assert set(listing(tmp_path)) == whole


@pytest.mark.parametrize(
    ("rig", "player", "level"),
    [
        ("ili9341", "Console", "Beginner"),
        ("oled", "Oled", "Strip"),
        ("st7735", "Handheld", "Pocket"),
    ],
)
def test_a_trimmed_drive_has_all_that_a_game_loads(tmp_path, rig, player, level):
    assert main(["deploy", str(tmp_path), "--source", "--rig", rig, "--trim"]) == 0
    command = [sys.executable, "-c", _PLAY_FROM_THE_DRIVE, tmp_path, player, level]
    done = subprocess.run(
        command, cwd=eyes.ROOT / "tests/support", capture_output=True, check=False
    )
    assert (done.stderr, done.stdout) == (b"", b"")


def imported_by(function):
    """The game's modules that a row's function imports, itself or through its table's others."""
    table = ast.parse(inspect.getsource(inspect.getmodule(function)))
    helpers = {node.name: node for node in table.body if isinstance(node, ast.FunctionDef)}
    line = function.__code__.co_firstlineno
    kinds = (ast.FunctionDef, ast.Lambda)
    bodies = [node for node in ast.walk(table) if isinstance(node, kinds) and node.lineno == line]
    for body in bodies:
        for node in ast.walk(body):
            if isinstance(node, ast.Call) and (helper := helpers.pop(ast.unparse(node.func), None)):
                bodies.append(helper)
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("minesweeper"):
                for alias in node.names:
                    is_class = alias.name[0].isupper()
                    yield node.module + ("" if is_class else "." + alias.name)


@pytest.mark.parametrize("row", all_parts(), ids=lambda row: row.modules.split()[0])
def test_a_row_names_the_modules_that_it_imports(row):
    functions = row.connect if isinstance(row.connect, tuple) else [row.connect]
    imported = {module for function in functions for module in imported_by(function)}
    assert {"minesweeper." + module for module in row.modules.split()} == imported
