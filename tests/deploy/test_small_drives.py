"""A Pico W's drive, and the hidden files with which macOS fills one."""

import zipfile
from pathlib import PurePosixPath
from unittest import mock

import pytest
from drives import FIRMWARE, PICO_W, deploy, folders, holding, listing, make_drive, space_used

from minesweeper.host import files
from minesweeper.host.cli import main
from minesweeper.host.deploy import bytecode
from minesweeper.report import SetupError

COMPANION = bytes(4096)


def companion(name):
    return str(PurePosixPath(name).with_name("._" + PurePosixPath(name).name))


@pytest.mark.parametrize(
    ("size", "options", "advice", "cure"),
    [
        (PICO_W, {"source": True}, "leave out --source", {}),
        (PICO_W, {"source": True, "trim": True}, "leave out --source", {"trim": True}),
        (440_000, {}, "use --rig with --trim", {"trim": True}),
        (
            440_000,
            {"source": True},
            "leave out --source, and use --rig with --trim",
            {"trim": True},
        ),
    ],
)
def test_the_advice_for_a_small_drive_cures_it(tmp_path, size, options, advice, cure):
    with holding(size):
        with pytest.raises(SetupError, match=f"to make it fit, {advice}. Nothing was changed"):
            deploy(make_drive(tmp_path, FIRMWARE), "ili9341", **options)
        assert listing(tmp_path) == FIRMWARE
        deploy(tmp_path, "ili9341", **cure)
    assert "minesweeper/main.mpy" in listing(tmp_path)


def test_a_pico_w_gets_the_whole_game(tmp_path):
    with holding(PICO_W):
        deploy(make_drive(tmp_path, FIRMWARE))
    assert {"lib/adafruit_ili9341.mpy", "minesweeper/views/matrix.mpy"} < set(listing(tmp_path))


def test_a_pico_w_that_has_the_zip_can_be_deployed_to(tmp_path):
    drive = make_drive(tmp_path / "drive", FIRMWARE)
    assert main(["deploy", "--zip", str(tmp_path / "game.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        archive.extractall(drive)
    with holding(PICO_W):
        deploy(drive)
    assert "settings.toml" in listing(drive) and space_used(drive) <= PICO_W


def test_a_tight_drive_gets_the_whole_game_with_its_own_rigs_libraries(
    tmp_path, tmp_path_factory, capsys
):
    roomy = make_drive(tmp_path_factory.mktemp("roomy"), FIRMWARE)
    deploy(roomy)
    with holding(space_used(roomy) - 1):
        deploy(make_drive(tmp_path, FIRMWARE))
        assert "other rigs' libraries are left out" in capsys.readouterr().out
        assert {"lib/adafruit_ili9341.mpy", "minesweeper/views/matrix.mpy"} < set(listing(tmp_path))
        assert "lib/neopixel.mpy" not in listing(tmp_path)
        deploy(tmp_path)
        assert "is up to date" in capsys.readouterr().out
        deploy(tmp_path, "matrix")
    assert "lib/neopixel.mpy" in listing(tmp_path)


def test_no_option_is_advised_where_none_would_do(tmp_path):
    with holding(100_000), pytest.raises(SetupError, match="kB; delete something") as refusal:
        deploy(tmp_path)
    assert "--trim" not in str(refusal.value)


def test_without_the_compiler_a_pico_w_is_sent_to_the_zip(tmp_path):
    no_compiler = mock.patch.object(bytecode, "find_spec", lambda _: None)
    with holding(PICO_W), no_compiler, pytest.raises(SetupError, match="use a release's zip"):
        deploy(tmp_path)


def test_the_companions_that_a_mac_adds_go_as_the_copy_runs(tmp_path):
    write, most, seen = files.write_through, [], set()

    def as_a_mac_does(path, data):
        write(path, data)
        for each in {path, *path.parents} - {tmp_path, *tmp_path.parents} - seen:
            each.with_name("._" + each.name).write_bytes(COMPANION)
            seen.add(each)
        most.append(sum(each.with_name("._" + each.name).exists() for each in seen))

    with mock.patch.object(files, "write_through", as_a_mac_does):
        deploy(tmp_path, "ili9341", trim=True)
    assert max(most) <= 4 and not list(tmp_path.rglob("._*"))


def test_a_drive_that_a_drag_has_filled_is_mended(tmp_path):
    deploy(make_drive(tmp_path / "whole", FIRMWARE))
    whole, theirs = listing(tmp_path / "whole"), {"._photo.jpg": COMPANION}
    dragged = dict(sorted(each for each in whole.items() if each[0][0] != ".")[:100])
    drive = make_drive(tmp_path / "full", dragged)
    names = [*dragged.keys() - FIRMWARE.keys(), *folders(drive)]
    make_drive(drive, {companion(name): COMPANION for name in names} | theirs)
    with holding(PICO_W):
        deploy(drive)
    assert listing(drive) == whole | theirs


def test_the_zip_tells_a_macs_owner_how_to_copy_it(tmp_path, capsys):
    assert main(["deploy", "--zip", str(tmp_path / "game.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        told = archive.read("INSTALL-minesweeper.txt").decode()
    assert "cp -RX ./* /Volumes/CIRCUITPY/" in told and "cp -RX" in capsys.readouterr().out
