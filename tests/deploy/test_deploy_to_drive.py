"""Deploying to drives that have a past."""

import itertools
import json
import os
import shutil
import stat
from unittest import mock

import eyes
import pytest
from drives import THEIRS, deploy, listing, make_drive

from minesweeper.host import files
from minesweeper.host.cli import main
from minesweeper.host.deploy import contents
from minesweeper.host.deploy.drives import MANIFEST, find_drive
from minesweeper.host.deploy.plan import PLACEHOLDER
from minesweeper.host.deploy.rig_line import with_rig
from minesweeper.report import SetupError
from minesweeper.rig.keys import KEYS
from minesweeper.settings import Choices

STARTER = b"import board\nfrom minesweeper.main import run\n\nrun(display=board.DISPLAY)\n"


def test_a_drive_gets_the_game_its_sheets_and_every_library_but_not_the_host(tmp_path):
    assert main(["deploy", str(tmp_path)]) == 0
    drive = listing(tmp_path)
    assert {"code.py", "boot.py", "settings.toml", "assets/tiles_12.bmp"} <= set(drive)
    assert drive["minesweeper/game/rules.mpy"].startswith(b"C\x06")
    assert not any("host" in name or "pycache" in name for name in drive)
    listed = (eyes.ROOT / "lib" / "requirements.txt").read_text().splitlines()[1:]
    assert sorted(path.stem for path in (tmp_path / "lib").iterdir()) == listed


def test_a_second_run_changes_nothing(tmp_path, capsys):
    deploy(make_drive(tmp_path, THEIRS), "oled")
    times = [path.stat().st_mtime_ns for path in sorted(tmp_path.rglob("*"))]
    deploy(tmp_path, "oled")
    assert times == [path.stat().st_mtime_ns for path in sorted(tmp_path.rglob("*"))]
    assert capsys.readouterr().out.endswith("is up to date\n")


def test_nothing_of_someone_elses_is_lost(tmp_path, capsys):
    deploy(make_drive(tmp_path, THEIRS))
    drive, said = listing(tmp_path), capsys.readouterr().out
    moved = {"code.py", "code.txt", "boot.py", "assets/tiles_12.bmp", "minesweeper/main.py"}
    for name, data in THEIRS.items():
        assert drive[name.replace(".", "_before_minesweeper.") if name in moved else name] == data
    assert all(f"your {name} is kept as" in said for name in moved) and "secret" not in said
    assert not {"code.txt", "minesweeper/main.py", "lib/adafruit_imageload/png.mpy"} & set(drive)
    (tmp_path / "code.py").write_bytes(b"print('again')")
    deploy(tmp_path)
    assert listing(tmp_path)["code_before_minesweeper_2.py"] == b"print('again')"


def test_boot_txt_keeps_its_name_and_a_cure_in_a_comment_is_none(tmp_path):
    theirs = {"boot.txt": b"print('notes')", "boot.py": b"# storage.disable_usb_drive()"}
    deploy(make_drive(tmp_path, theirs))
    assert {name for name in listing(tmp_path) if name.startswith("boot")} == {
        *theirs,
        "boot_before_minesweeper.py",
    }


def test_an_upgrade_removes_its_own_stale_files_and_only_those(tmp_path):
    earlier = {
        **contents.sources(),
        "minesweeper/gone/old.py": b"x = 1",
        "minesweeper/edited.py": b"",
    }
    with mock.patch.object(contents, "sources", lambda: earlier):
        deploy(tmp_path / "drive", source=True)
    yours = {"minesweeper/edited.py": b"# yours", "minesweeper/new.py": b"# yours too"}
    deploy(make_drive(tmp_path / "drive", yours))
    deploy(tmp_path / "fresh")
    assert listing(tmp_path / "drive") == listing(tmp_path / "fresh") | yours
    assert not (tmp_path / "drive/minesweeper/gone").exists()


def test_a_manifest_cannot_reach_outside_the_games_folders(tmp_path):
    drive = make_drive(tmp_path, {"outside": b"", "drive/data.csv": b""}) / "drive"
    (drive / MANIFEST).write_text(json.dumps({"lib/../../outside": [], "data.csv": []}))
    deploy(drive)
    assert (tmp_path / "outside").exists() and (drive / "data.csv").exists()


@pytest.mark.parametrize("stop_at", [0, 1, 2, 3, 40, 150, -4, -3, -2, -1])
def test_an_interrupted_copy_never_runs_and_is_mended_by_the_next(tmp_path, stop_at):
    with mock.patch.object(files, "write_through", wraps=files.write_through) as writes:
        deploy(make_drive(tmp_path / "whole", THEIRS))
    drive, counter, write = (
        make_drive(tmp_path / "cut", THEIRS),
        itertools.count(),
        files.write_through,
    )

    def unplug(path, data):
        if next(counter) == stop_at % writes.call_count:
            write(path, data[: len(data) // 2])
            raise OSError(5, "Input/output error")
        write(path, data)

    with (
        mock.patch.object(files, "write_through", unplug),
        pytest.raises(SetupError, match="again"),
    ):
        deploy(drive)
    assert listing(drive).get("code.py") in (THEIRS["code.py"], PLACEHOLDER, None)
    deploy(drive)
    assert listing(drive) == listing(tmp_path / "whole")


def test_a_dry_run_and_a_full_drive_change_nothing(tmp_path, capsys):
    deploy(make_drive(tmp_path, THEIRS), dry_run=True)
    assert "would keep code.py as code_before_minesweeper.py" in capsys.readouterr().out
    usage = mock.patch.object(shutil, "disk_usage", return_value=mock.Mock(free=90_000))
    with usage, pytest.raises(SetupError, match="90 kB free"):
        deploy(tmp_path)
    assert listing(tmp_path) == THEIRS


def test_other_firmware_gets_source_or_a_refusal(tmp_path):
    deploy(make_drive(tmp_path / "new", {"boot_out.txt": b"Adafruit CircuitPython 11.0.0"}))
    assert not list(tmp_path.rglob("*.mpy")) and (tmp_path / "new/minesweeper/main.py").exists()
    with pytest.raises(SetupError, match="install 9 or 10"):
        deploy(make_drive(tmp_path / "old", {"boot_out.txt": b"Adafruit CircuitPython 8.2.9"}))


def test_a_folder_that_is_plainly_no_board_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(make_drive(tmp_path / "home", {".profile": b""})))
    papers = make_drive(tmp_path / "papers", {"thesis.doc": b""})
    for folder in (tmp_path / "home", eyes.ROOT, papers, papers / "thesis.doc", tmp_path / "a/b"):
        with pytest.raises(SetupError, match="name the CIRCUITPY drive|not a folder"):
            deploy(folder, dry_run=True)


@pytest.mark.parametrize("mount", ["Volumes", "media/ada", "run/media/ada"])
def test_the_only_drive_is_found(tmp_path, mount):
    with pytest.raises(SetupError, match="plug the board in"):
        find_drive(make_drive(tmp_path, {f"{mount}/CAMERA/photo.jpg": b""}))
    make_drive(tmp_path, {f"{mount}/CIRCUITPY/boot_out.txt": b""})
    assert find_drive(tmp_path) == tmp_path / mount / "CIRCUITPY"
    with pytest.raises(SetupError, match="several"):
        find_drive(make_drive(tmp_path, {f"{mount}/RENAMED/boot_out.txt": b""}))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "line", ["", "minesweeper_rig='matrix'\r\n", '# MINESWEEPER_RIG = "x"\r\n']
)
def test_setting_the_rig_leaves_every_other_line_as_it_was(encoding, line):
    others = 'PASSWORD = "caf\xe9"\r\nMINESWEEPER_SEED = 1'
    after, choices = with_rig((line + others).encode(encoding), "oled"), Choices(KEYS)
    choices.read_bytes(after)
    assert (choices.values, choices.problems) == ({"RIG": "oled", "SEED": 1}, [])
    assert others in after.decode(encoding)


@pytest.mark.parametrize("name", ["code.py", "main.py"])
def test_a_file_that_starts_the_game_in_its_own_way_is_kept(tmp_path, name, capsys):
    assert main(["deploy", str(make_drive(tmp_path, {name: STARTER})), "--source"]) == 0
    files = listing(tmp_path)
    assert {each: files[each] for each in files if each.startswith(("code", "main"))} == {
        name: STARTER
    }
    assert f"your {name} starts the game, and stays" in capsys.readouterr().out


def test_every_name_is_on_the_drive_before_success_is_reported(tmp_path):
    unsynced, replace, before_start = set(), os.replace, []

    def fsync(descriptor):
        status = os.fstat(descriptor)
        if stat.S_ISDIR(status.st_mode):
            unsynced.discard(status.st_ino)
        else:
            unsynced.update(
                each.parent.stat().st_ino
                for each in tmp_path.rglob("*.bmp")
                if each.stat().st_ino == status.st_ino
            )

    def rename(old, new):
        before_start[:] = unsynced
        replace(old, new)
        unsynced.add(tmp_path.stat().st_ino)

    with mock.patch("os.fsync", fsync), mock.patch("os.replace", rename):
        deploy(tmp_path, source=True)
    assert not unsynced and not before_start
