"""`deploy --zip`."""

import runpy
import shutil
import zipfile
from unittest import mock

from drives import listing, make_drive

from minesweeper.host.cli import main
from minesweeper.host.deploy import contents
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


def test_a_zip_over_source_says_so_and_does_not_run_the_old_game(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(unzipped(tmp_path, over=contents.sources()))
    with mock.patch("minesweeper.main.run") as run:
        runpy.run_path("code.py", run_name="__main__")
        assert "delete the drive's minesweeper folder" in capsys.readouterr().out
        assert not run.called


def test_a_zip_with_a_module_to_try_out_beside_it_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(unzipped(tmp_path, over={"minesweeper/main.py": b"# mine"}))
    with mock.patch("minesweeper.main.run") as run:
        runpy.run_path("code.py", run_name="__main__")
        assert run.called


def test_a_zips_code_py_is_the_games_own_even_without_its_folder(tmp_path):
    drive = unzipped(tmp_path)
    shutil.rmtree(drive / "minesweeper")
    assert main(["deploy", str(drive), "--source"]) == 0
    assert listing(drive)["code.py"] == contents.top_level("code.py")
    assert not [name for name in listing(drive) if "before_minesweeper" in name]
