"""Deploying over old libraries and copies by hand, and what the compiler may not change."""

import hashlib
import os
import re
import shutil
import stat
from unittest import mock

import eyes
import pytest
from hatchling.metadata.core import load_toml
from packaging.requirements import Requirement
from small_board import SmallBoard
from test_deploy import listing, make_drive, no_waiting_for_the_disk  # noqa: F401

from minesweeper.host.deploy import bytecode, contents, deploy, ownership
from minesweeper.report import SetupError

FIRMWARE = {"boot_out.txt": b"Adafruit CircuitPython 10.2.1"}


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


def release(version):
    return bytecode.compile_module(f'__version__ = "{version}"'.encode(), "old")


@pytest.mark.parametrize(
    ("name", "data", "kept", "words"),
    [
        (
            "lib/adafruit_ili9341.mpy",
            b"C\5old",
            "lib/adafruit_ili9341_before_minesweeper.mpy",
            "other firmware",
        ),
        ("lib/neopixel.mpy", b"M\6micro", "lib/neopixel_before_minesweeper.mpy", "other firmware"),
        ("neopixel.mpy", b"", "neopixel_before_minesweeper.mpy", "other firmware"),
        (
            "lib/adafruit_imageload/bmp/indexed.mpy",
            b"C\5old",
            "lib/adafruit_imageload_before_minesweeper/bmp/indexed.mpy",
            "other firmware",
        ),
        (
            "lib/adafruit_ili9341.py",
            b'__version__ = "1.4.2"',
            "lib/adafruit_ili9341_before_minesweeper.py",
            "is version 1.4.2, and the game needs 1.5.0",
        ),
        (
            "lib/adafruit_ili9341.mpy",
            None,
            "lib/adafruit_ili9341_before_minesweeper.mpy",
            "is version 1.3.11",
        ),
    ],
)
def test_a_library_that_cannot_serve_is_set_aside(tmp_path, capsys, name, data, kept, words):
    data = release("1.3.11") if data is None else data
    deploy(make_drive(tmp_path / "used", FIRMWARE | {name: data}))
    assert re.search(f"{words}.*so it is set aside", capsys.readouterr().out)
    deploy(make_drive(tmp_path / "fresh", FIRMWARE))
    assert listing(tmp_path / "used") == listing(tmp_path / "fresh") | {kept: data}


def test_a_library_that_will_do_stays(tmp_path):
    theirs = {"lib/adafruit_ili9341.mpy": release("1.10.0"), "lib/neopixel.mpy": b"C\5"}
    theirs |= {
        "lib/neopixel.py": b"# which wins",
        "lib/adafruit_st7735r.py": b'__version__ = "0.0.0"',
    }
    deploy(make_drive(tmp_path, theirs))
    assert theirs.items() <= listing(tmp_path).items()


@pytest.mark.parametrize("module", ["adafruit_ili9341", "adafruit_display_text"])
def test_a_board_names_a_library_that_it_cannot_load(build, module):
    def refuse(name):
        if name == module:
            raise ValueError("incompatible .mpy file")

    board = build(SmallBoard)
    board.refuse, board.heap = refuse, 400_000
    make_drive(board.folder, {f"lib/{module}.mpy": b"C\5", "lib/a.mpy": b"C\5"})
    make_drive(board.folder, {"lib/adafruit_ticks.mpy": b"C\6"})
    board.run(iter(()))
    (line,) = board.lines
    assert line.startswith(f"this CircuitPython cannot load lib/{module}.mpy; run")
    assert module == "adafruit_ili9341" or board.shows("Check the set-up")


def test_the_room_that_the_games_own_files_give_back_counts(tmp_path):
    deploy(tmp_path, source=True)
    cluster = os.statvfs(tmp_path).f_frsize
    with mock.patch.object(shutil, "disk_usage", return_value=mock.Mock(free=50 * cluster)):
        deploy(tmp_path)
        assert (tmp_path / "minesweeper/app.mpy").exists()
        with pytest.raises(SetupError, match="kB free"):
            deploy(tmp_path, source=True)


def test_a_copy_by_hand_with_crlf_line_ends_is_the_games_own(tmp_path):
    by_hand = contents.sources() | {
        name: contents.top_level(name) for name in ("code.py", "boot.py")
    }
    deploy(make_drive(tmp_path / "hand", {n: by_hand[n].replace(b"\n", b"\r\n") for n in by_hand}))
    deploy(tmp_path / "fresh")
    assert listing(tmp_path / "hand") == listing(tmp_path / "fresh")


def test_so_is_one_of_an_earlier_release(tmp_path):
    assert "minesweeper/screens/session.py" in ownership.released()
    digests = [hashlib.sha256(b"old\n").hexdigest()[:12]]
    earlier = dict.fromkeys(("minesweeper/app.py", "minesweeper/gone.py", "code.py"), digests)
    with mock.patch.object(ownership, "released", lambda: earlier):
        deploy(make_drive(tmp_path / "hand", dict.fromkeys(earlier, b"old\r\n")))
    deploy(tmp_path / "fresh")
    assert listing(tmp_path / "hand") == listing(tmp_path / "fresh")


def test_source_is_refused_for_circuitpython_8_too(tmp_path):
    with pytest.raises(SetupError, match="install 9 or 10"):
        deploy(make_drive(tmp_path, {"boot_out.txt": b"Adafruit CircuitPython 8.2.9"}), source=True)


@pytest.mark.parametrize("line", ["await x", "async with x: pass", "async for _ in x: pass"])
def test_a_module_that_awaits_goes_as_source(line):
    waits, talks = f"async def f(x):\n    {line}\n".encode(), b"word = 'await'"
    shipped = contents.compiled({"lib/waits.py": waits, "lib/talks.py": talks})
    assert set(shipped) == {"lib/waits.py", "lib/talks.mpy"} and shipped["lib/waits.py"] == waits


@pytest.mark.parametrize(
    ("rest", "kept"),
    [
        ("_NAME = 5\n", b"_NAME"),
        ("TEXT = '''\n_NAME = 5\nif TYPE_CHECKING:\n'''", b"\n_NAME = 5\nif TYPE_CHECKING:\n"),
        ("def f():\n    return TYPE_CHECKING\n", None),
    ],
)
def test_compiling_drops_nothing_that_the_code_can_see(rest, kept):
    source = b"import os\nTYPE_CHECKING = False\n" + rest.encode()
    spelt_otherwise = source.replace(b"TYPE_CHECKING = False", b"TYPE_CHECKING=False")
    compiled = bytecode.compile_module(source, "m")
    assert kept in compiled if kept else compiled == bytecode.compile_module(spelt_otherwise, "m")


def test_the_compiler_is_only_required_where_it_has_a_wheel_and_deploy_does_without(
    tmp_path, capsys
):
    required = load_toml(eyes.ROOT / "pyproject.toml")["project"]["dependencies"]
    (compiler,) = (Requirement(line) for line in required if "mpy" in line)
    wanted = {
        machine: compiler.marker.evaluate({"platform_machine": machine})
        for machine in ("x86_64", "aarch64", "armv7l", "i686", "riscv64")
    }
    assert [machine for machine in wanted if wanted[machine]] == ["x86_64", "aarch64"]
    with mock.patch.object(bytecode, "find_spec", lambda _: None):
        deploy(tmp_path)
    assert "copying source" in capsys.readouterr().out and not list(tmp_path.rglob("*.mpy"))
