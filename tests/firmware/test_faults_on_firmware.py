"""What a maker who edits the game is shown, and the ways in and out of an update."""

import contextlib
import io
import shutil
import zipfile

import eyes
import pytest
from conftest import KIT
from drives import reversed_palette, sheet
from players import Player

from minesweeper.host.deploy import contents
from minesweeper.host.deploy.archive import write_zip
from minesweeper.host.deploy.options import Options


@pytest.fixture
def maker(request, tmp_path):
    """Not yet powered. Unlike other stories, these may end in a traceback."""
    player = Player(request.config.stash[KIT], tmp_path)
    yield player
    player.unplug()


def edit(player, name, old, new):
    """Put an edited source file beside the compiled one. Returns the edit's line."""
    source = contents.sources()["minesweeper/" + name].decode()
    (player.drive / "minesweeper" / name).write_text(source.replace(old, new, 1))
    return source[: source.index(old)].count("\n") + 1


def told(player, words):
    player.power_up()
    player.pico.run(f"until {words} 30000", "wait 2000")
    return player.console_text()


@pytest.mark.parametrize(
    ("name", "old", "new", "words", "on_panel"),
    [
        ("rig/rigs.py", "def rig_of(", "deff rig_of(", "SyntaxError", False),
        ("rig/rigs.py", "rig = RIGS[name]", "rig = RIGZ[name]", "NameError", False),
        ("rig/rigs.py", "rig.extras import", "rig.extars import", "extars is missing", False),
        ("rig/rigs.py", "import EXTRAS", "import EXTARS", "ImportError", False),
        ("scene.py", "class Job:", "class Job", "SyntaxError", True),
        (
            "screens/menu/menu.py",
            'self._add_page(_("How',
            'slef._add_page(_("How',
            "NameError",
            True,
        ),
    ],
)
def test_a_slip_is_shown_by_its_file_and_line(maker, name, old, new, words, on_panel):
    line = edit(maker, name, old, new)
    told(maker, "minesweeper:")
    assert words in maker.lines[0] and f"{name}, line {line}" in maker.lines[0]
    assert bool(eyes.find_text(maker.picture(), name, ("bold", "firmware's"))) == on_panel


def test_a_compiled_frame_gives_its_function_and_no_false_line(maker):
    line = edit(maker, "screens/menu/menu.py", 'self._add_page(_("How', 'self.add_text(5); (_("How')
    console = told(maker, "Switch off and on")
    assert f"At report.wrap(), from screens/menu/menu.py, line {line}." in maker.lines[0]
    assert 'Module "minesweeper.report" (compiled), in wrap' in console
    assert 'Module "minesweeper.loop.navigator" (compiled), in _make' in console
    assert "line 1," not in console and "copy its .py beside its .mpy" in console
    assert maker.shows("The game stopped")


def test_stopping_for_an_update_ends_the_program(maker):
    maker.boot().choose("Diagnostics", "Stop for an update")
    maker.press("down")
    maker.pico.run("press 10", "until Code done running", "wait 1500")
    assert maker.lines[1:] == ["deploy now, or restart the board to play on", "stopped"]
    assert "Traceback" not in maker.console_text()


@pytest.mark.parametrize("over_source", [False, True])
def test_a_zip_runs_unless_source_hides_it(maker, tmp_path, over_source):
    shutil.rmtree(maker.drive / "minesweeper")
    with contextlib.redirect_stdout(io.StringIO()):
        write_zip(tmp_path / "game.zip", Options("ili9341", trim=True))
    zipfile.ZipFile(tmp_path / "game.zip").extractall(maker.drive)
    for name in ("main.py", "hardware/__init__.py") * over_source:
        edit(maker, name, "", "")
    told(maker, "minesweeper:")
    assert ("hide the zip's" if over_source else "ready") in maker.lines[0]


@pytest.mark.parametrize("own", [False, True])
def test_a_theme_recolours_only_the_games_own_palette(maker, own):
    if own:
        (maker.drive / "assets/tiles_24.bmp").write_bytes(sheet("tiles_24.bmp", reversed_palette))
    (maker.drive / "settings.toml").write_text("MINESWEEPER_DARK = 1\n")
    maker.selected = (40, 88, 176)
    maker.boot().choose("Diagnostics", "Test grid")
    ground, clue = (maker.picture().getpixel((28, y)) for y in (52, 76))
    assert (ground[0] > 200) == own and clue[0] > 200 > clue[2]


def test_a_missing_font_is_named_in_the_firmwares_letters(maker):
    (maker.drive / "assets" / "font_13.bmp").unlink()
    told(maker, "minesweeper:")
    assert maker.lines[0].startswith("assets/font_13.bmp is missing")
    assert maker.picture().crop((8, 26, 232, 41)).convert("L").histogram()[0] > 200
