"""A copy that stops at any byte, and then any deploy, gives a whole game."""

import shutil
from unittest import mock

import pytest
from drives import FIRMWARE, deploy, folders, listing, make_drive

from minesweeper.host import files
from minesweeper.host.deploy.drives import MANIFEST
from minesweeper.report import SetupError

FORMS = {"compiled": {}, "source": {"source": True}, "trimmed": {"trim": True}}
PLACES = ["lib/adafruit_ili9341.", "lib/adafruit_imageload/bmp/indexed.", "lib/neopixel."]
PLACES += ["assets/tiles_12.", "minesweeper/main.", "minesweeper/views/oled.", "boot.py"]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    drives = {form: make_drive(tmp_path_factory.mktemp(form), FIRMWARE) for form in FORMS}
    with mock.patch("os.fsync"):
        for form, drive in drives.items():
            deploy(drive, "ili9341", **FORMS[form])
    return drives


def cut(drive, form, place, tear):
    write = files.write_through

    def unplug(path, data):
        if path.relative_to(drive).as_posix().startswith(place):
            write(path, tear(data))
            raise OSError(5, "Input/output error")
        write(path, data)

    with mock.patch.object(files, "write_through", unplug), pytest.raises(SetupError):
        deploy(make_drive(drive, FIRMWARE), "ili9341", **FORMS[form])


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(("first", "then"), [("source", "compiled"), ("compiled", "source")])
def test_the_other_form_mends_a_cut(tmp_path, whole, capsys, place, first, then):
    cut(tmp_path, first, place, lambda data: data[: len(data) // 2])
    deploy(tmp_path, "ili9341", **FORMS[then])
    assert listing(tmp_path) == listing(whole[then]) and "your" not in capsys.readouterr().out


@pytest.mark.parametrize("length", [0, 1, 2, 512, -1])
@pytest.mark.parametrize("then", ["compiled", "trimmed"])
def test_at_whichever_byte(tmp_path, whole, length, then):
    cut(tmp_path, "source", "lib/adafruit_imageload/bmp/indexed.", lambda data: data[:length])
    deploy(tmp_path, "ili9341", **FORMS[then])
    assert listing(tmp_path) == listing(whole[then]) and folders(tmp_path) == folders(whole[then])


def test_a_torn_library_of_another_version_is_set_aside(tmp_path, whole, capsys):
    cut(tmp_path, "source", "lib/adafruit_ili9341.", lambda data: b"# Another version\ndef (")
    deploy(tmp_path, "ili9341")
    kept = {"lib/adafruit_ili9341_before_minesweeper.py": b"# Another version\ndef ("}
    assert listing(tmp_path) == listing(whole["compiled"]) | kept
    assert "may be from a copy that was cut short" in capsys.readouterr().out


def test_a_torn_library_that_no_list_names_is_mended(tmp_path, whole):
    torn = (whole["source"] / "lib/adafruit_ili9341.py").read_bytes()[:900]
    deploy(make_drive(tmp_path, FIRMWARE | {"lib/adafruit_ili9341.py": torn}), "ili9341")
    assert listing(tmp_path) == listing(whole["compiled"])


def test_drafts_and_empty_folders_of_a_cut_go(tmp_path, whole):
    shutil.copytree(whole["compiled"], tmp_path, dirs_exist_ok=True)
    make_drive(tmp_path, {".minesweeper-draft": b"x", MANIFEST + files.DRAFT_SUFFIX: b"{"})
    (tmp_path / "minesweeper/main").mkdir()
    deploy(tmp_path, "ili9341")
    assert listing(tmp_path) == listing(whole["compiled"])
    assert folders(tmp_path) == folders(whole["compiled"])
