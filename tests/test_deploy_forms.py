"""The zip, a deploy that is trimmed to one rig, and a code.py of the maker's own."""

import subprocess
import sys
import zipfile

import eyes
import pytest
from test_deploy import listing, make_drive, no_waiting_for_the_disk  # noqa: F401

from minesweeper.host.cli import main
from minesweeper.settings import Choices

STARTER = b"import board\nfrom minesweeper.main import run\n\nrun(display=board.DISPLAY)\n"


def unzipped(tmp_path, *options, over=None):
    assert main(["deploy", "--zip", str(tmp_path / "game.zip"), *options]) == 0
    drive = make_drive(tmp_path / "drive", over or {})
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        archive.extractall(drive)
    return drive


def test_the_zip_is_the_compiled_game_and_spares_the_settings(tmp_path):
    files = listing(unzipped(tmp_path, over={"settings.toml": b"WIFI = 1"}))
    assert files["settings.toml"] == b"WIFI = 1"
    assert files["minesweeper/game/rules.mpy"].startswith(b"C\6")
    assert {"code.py", "assets/tiles_12.bmp", "lib/adafruit_st7789.mpy"} <= set(files)
    assert b"Adafruit Industries" in files["minesweeper/LICENSE.txt"]


def test_a_zips_rig_is_a_preset_which_a_later_deploy_takes_over(tmp_path):
    drive = unzipped(tmp_path, "--rig", "oled", "--source")
    assert main(["deploy", str(drive), "--source"]) == 0
    choices, files = Choices(), listing(drive)
    choices.read_bytes(files["settings.toml"])
    assert choices.values["RIG"] == "oled" and "minesweeper/preset.toml" not in files
    assert not [name for name in files if "before_minesweeper" in name]


def test_a_setting_wins_over_the_preset(build, tmp_path):
    game = build(RIG="ili9341")
    make_drive(game.folder, {"minesweeper/preset.toml": b'MINESWEEPER_RIG = "terminal"\n'})
    assert game.boot().shows("Beginner")
    game.configure()
    assert "Beginner" in game.boot().output.getvalue()


def test_a_zip_never_replaces_a_file(tmp_path, capsys):
    make_drive(tmp_path, {"game.zip": b"mine"})
    assert main(["deploy", "--zip", str(tmp_path / "game.zip")]) != 0
    assert "exists already" in "".join(capsys.readouterr())
    assert listing(tmp_path) == {"game.zip": b"mine"}


def test_trimming_leaves_out_other_rigs_and_says_how_to_get_them_back(tmp_path, capsys):
    assert main(["deploy", str(tmp_path), "--source"]) == 0
    whole = set(listing(tmp_path))
    assert main(["deploy", str(tmp_path), "--source", "--rig", "terminal", "--trim"]) == 0
    assert "deploy again without --trim" in capsys.readouterr().out
    assert not [name for name in listing(tmp_path) if name.startswith(("lib/", "assets/"))]
    assert main(["deploy", str(tmp_path), "--source"]) == 0
    assert set(listing(tmp_path)) == whole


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
    done = subprocess.run(command, cwd=eyes.ROOT / "tests", capture_output=True, check=False)
    assert (done.stderr, done.stdout) == (b"", b"")


@pytest.mark.parametrize("name", ["code.py", "main.py"])
def test_a_file_that_starts_the_game_in_its_own_way_is_kept(tmp_path, name, capsys):
    assert main(["deploy", str(make_drive(tmp_path, {name: STARTER})), "--source"]) == 0
    files = listing(tmp_path)
    assert {each: files[each] for each in files if each.startswith(("code", "main"))} == {
        name: STARTER
    }
    assert f"your {name} starts the game, and stays" in capsys.readouterr().out
