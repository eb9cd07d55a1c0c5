"""`deploy --zip`."""

import zipfile

from drives import listing, make_drive

from minesweeper.host.cli import main
from minesweeper.rig.keys import KEYS
from minesweeper.settings import Choices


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
    choices, files = Choices(KEYS), listing(drive)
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
