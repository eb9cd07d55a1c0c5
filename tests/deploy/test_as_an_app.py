"""`deploy --app`, and a drive that has a launcher."""

import io
import json
import re
import zipfile
from unittest import mock

import draw_icon
import pytest
from drives import FIRMWARE, holding, listing, make_drive, space_used
from fakes.web_workflow import WebBoard
from PIL import Image

from minesweeper.host import files
from minesweeper.host.cli import main
from minesweeper.host.deploy import contents, web
from minesweeper.host.deploy.ownership import PLACEHOLDER

APP = "apps/Minesweeper/"
LAUNCHER = FIRMWARE | {
    "code.py": b"print('launcher')",
    "boot.py": b"import supervisor",
    "settings.toml": b'CIRCUITPY_WIFI_PASSWORD = "secret"\n',
    "lib/adafruit_imageload/__init__.mpy": b"C\5old",
    "apps/Snake/code.py": b"print('hiss')",
    "._apps": b"Finder's",
}
FRUIT_JAM = LAUNCHER | {"launcher_assets/default_icon.bmp": b"BM"}
SMALL = ["--rig", "ili9341", "--trim"]


def split(found):
    """The app's files, and all the others."""
    app = {name.removeprefix(APP): found[name] for name in found if name.startswith(APP)}
    return app, {name: found[name] for name in found if not name.startswith(APP)}


@pytest.mark.parametrize(
    ("theirs", "flags"), [(LAUNCHER, ["--app"]), (FRUIT_JAM, []), ({}, ["--app"])]
)
def test_the_app_is_whole_and_nothing_else_changes(tmp_path, capsys, theirs, flags):
    assert main(["deploy", str(make_drive(tmp_path, theirs)), *flags, *SMALL]) == 0
    app, others = split(listing(tmp_path))
    assert others == theirs and "boot.py" not in app
    assert app["code.py"] == contents.INTO_ITS_FOLDER + contents.top_level("code.py")
    assert b'\nMINESWEEPER_RIG = "ili9341"' in app["settings.toml"]
    assert {"minesweeper/main.mpy", "lib/adafruit_imageload/__init__.mpy"} < set(app)
    assert app["minesweeper/spare/copy/records.bin"] == bytes(12288)
    metadata = json.loads(app["metadata.json"])
    icon = Image.open(io.BytesIO(app[metadata["icon"]]))
    assert (metadata["title"], icon.size, icon.mode) == ("Minesweeper", (64, 64), "P")
    assert app["icon.bmp"] == draw_icon.icon()
    assert main(["deploy", str(tmp_path), *SMALL]) == 0
    assert capsys.readouterr().out.endswith(f"apps/Minesweeper on {tmp_path} is up to date\n")


def test_an_upgrade_keeps_what_is_the_makers_and_removes_what_is_stale(tmp_path):
    assert main(["deploy", str(make_drive(tmp_path, FRUIT_JAM)), *SMALL, "--source"]) == 0
    theirs = {
        "metadata.json": b'{"title": "Mines"}',
        "code.py": b"from minesweeper.main import run\nrun(views=[])\n",
        "minesweeper/spare/copy/records.bin": b"r" * 12288,
    }
    make_drive(tmp_path / APP, theirs)
    assert main(["deploy", str(tmp_path), *SMALL]) == 0
    app, others = split(listing(tmp_path))
    assert theirs.items() < app.items() and others == FRUIT_JAM
    assert "minesweeper/main.mpy" in app and "minesweeper/main.py" not in app


def test_the_app_is_made_for_the_drives_firmware(tmp_path, capsys):
    make_drive(tmp_path, FRUIT_JAM | {"boot_out.txt": b"Adafruit CircuitPython 8.2.9"})
    assert main(["deploy", str(tmp_path)]) == 1 and "install 9 or 10" in capsys.readouterr().err


def test_the_room_that_is_asked_for_is_enough(tmp_path, capsys):
    before = space_used(make_drive(tmp_path, FRUIT_JAM))
    with holding(before + 1000):
        assert main(["deploy", str(tmp_path), *SMALL]) == 1
    needed = int(re.search(r"needs (\d+) kB", capsys.readouterr().err)[1])
    assert listing(tmp_path) == FRUIT_JAM and main(["deploy", str(tmp_path), *SMALL]) == 0
    assert 0 <= needed - (space_used(tmp_path) - before) // 1000 <= 14


def test_a_cut_copy_of_the_app_never_starts(tmp_path):
    write = files.write_through

    def unplug(path, data):
        is_entry = data.endswith(contents.top_level("code.py"))
        write(path, data[: len(data) // 2] if is_entry else data)
        if is_entry:
            raise OSError(5, "Input/output error")

    with mock.patch.object(files, "write_through", unplug):
        assert main(["deploy", str(make_drive(tmp_path, FRUIT_JAM)), *SMALL]) == 1
    assert listing(tmp_path)[APP + "code.py"] == PLACEHOLDER


def test_a_file_in_the_folders_place_is_named(tmp_path, capsys):
    assert main(["deploy", str(make_drive(tmp_path, FIRMWARE | {"apps": b"x"})), "--app"]) == 1
    assert "is a file, not a folder" in capsys.readouterr().err


def test_a_launcher_that_an_earlier_deploy_switched_off_gets_its_cure(tmp_path, capsys):
    assert main(["deploy", str(make_drive(tmp_path, LAUNCHER)), *SMALL]) == 0
    assert main(["deploy", str(make_drive(tmp_path, {"launcher_config.py": b"#"})), *SMALL]) == 0
    assert "to have it back, replace code.py" in capsys.readouterr().out


def test_the_zip_holds_only_the_app_and_a_deploy_takes_it_over(tmp_path, capsys):
    assert main(["deploy", "--zip", str(tmp_path / "app.zip"), "--app", *SMALL]) == 0
    drive, fresh = (make_drive(tmp_path / name, LAUNCHER) for name in ("drive", "fresh"))
    with zipfile.ZipFile(tmp_path / "app.zip") as archive:
        archive.extractall(drive)
    app, others = split(listing(drive))
    assert others == LAUNCHER and {"code.py", "metadata.json", "icon.bmp"} < set(app)
    assert (
        main(["deploy", str(drive), *SMALL]) == main(["deploy", str(fresh), "--app", *SMALL]) == 0
    )
    assert listing(drive) == listing(fresh)


def test_over_wifi_the_app_is_the_same(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv(web.PASSWORD_KEY, "pass")
    board = WebBoard(FRUIT_JAM, "pass")
    try:
        assert main(["deploy", "--host", board.address, *SMALL]) == 0
    finally:
        board.shutdown()
        board.server_close()
    assert main(["deploy", str(make_drive(tmp_path, FRUIT_JAM)), *SMALL]) == 0
    assert board.files == listing(tmp_path) and "unencrypted" not in capsys.readouterr().out
