"""Slips at the seams between rooms, each of which mypy must find."""

import shutil
import subprocess
import sys

import eyes
import pytest

SLIPS = {
    "a screen's class": ("screens/menu/menu.py", "import Scores", "import Score"),
    "a setting, by get": ("hardware/spi_panel.py", '"PANEL_COLSTART"', '"PANEL_COL"'),
    "a driver's argument": ("rig/displays.py", '"PANEL_BGR"', '"PANEL_RGB"'),
    "an option's row": ("play/option_table.py", '"WRAP"', '"WARP"'),
    "a setting, by index": ("play/options.py", '["IDLE_MINUTES"]', '["IDLE_MINUTE"]'),
    "a pin": ("hardware/piezo.py", 'pin("PIEZO_PIN")', 'pin("PIEZO_PN")'),
    "a board's default": ("rig/boards.py", '"STICK_INVERT_Y"', '"STICK_INVERT_Z"'),
    "an option": ("views/piezo.py", '"MUTE"', '"MUTED"'),
    "an event's name": ("play/scorekeeper.py", "events.SAVED", "events.SAVE"),
    "an event's word": ("screens/game/play.py", "events.START", '"begin"'),
    "an event that is heard": ("views/voice.py", "event == events.START", 'event == "begin"'),
    "a view's method": ("views/status_led.py", "def update(", "def updat("),
    "a call of one": ("loop/app.py", "view.close()", "view.clos()"),
    "a board's attribute": ("views/panel/board_layer.py", "board.changed)", "board.change)"),
    "another": ("views/spectator.py", "screen.seconds", "screen.second"),
    "an argument to a screen": (
        "screens/game/afterwards.py",
        "Results(self._context,",
        "Results(self,",
    ),
    "an argument to a part": (
        "rig/controllers.py",
        "Pads(touch_pads.connect(bench),",
        "Pads(bench,",
    ),
    "a field of a row": ("rig/displays.py", "shows=LAMPS", "show=LAMPS"),
    "the main view's size": ("rig/assembly.py", "main_view.columns", "main_view.colums"),
    "displayio": ("views/panel/hud_builder.py", "mines.tile_width", "mines.tile_widht"),
}


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """What mypy says with every slip made at once, and the place of each."""
    folder, places = tmp_path_factory.mktemp("slips"), {}
    shutil.copytree(eyes.ROOT / "minesweeper", folder / "minesweeper")
    for name, (file, right, wrong) in SLIPS.items():
        path = folder / "minesweeper" / file
        before, _, after = path.read_text().partition(right)
        assert after, name
        path.write_text(before + wrong + after)
        places[name] = f"minesweeper/{file}:{before.count(chr(10)) + 1}: error"
    places["a view's method"] = 'got "StatusLedView", expected "View"'
    places["a field of a row"] = 'Unexpected keyword argument "show"'
    command = [sys.executable, "-I", "-m", "mypy", "--config-file", eyes.ROOT / "pyproject.toml"]
    done = subprocess.run([*command, "minesweeper"], cwd=folder, capture_output=True, text=True)
    return done.stdout, places


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_found(complaints, name):
    said, places = complaints
    assert places[name] in said
