"""Libraries that the maker has put on the drive."""

import re

import pytest
from drives import FIRMWARE, deploy, listing, make_drive
from small_board import SmallBoard

from minesweeper.host.deploy import bytecode, libraries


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


@pytest.mark.parametrize("name", libraries.OLDEST)
@pytest.mark.parametrize("suffix", [".py", ".mpy"])
def test_the_least_version_will_do_and_the_one_before_it_will_not(name, suffix):
    def fault(*numbers):
        version = ".".join(map(str, numbers))
        data = release(version) if suffix == ".mpy" else f'__version__ = "{version}"'.encode()
        return libraries.fault(name, {f"lib/{name}{suffix}": data}, 10)

    major, minor, patch = libraries.OLDEST[name]
    assert fault(major, minor, patch) == ""
    if patch:
        before = (major, minor, patch - 1)
    else:
        before = (major, minor - 1, 99) if minor else (major - 1, 99, 99)
    assert fault(*before).endswith(f"the game needs {major}.{minor}.{patch}")


@pytest.mark.parametrize("module", ["adafruit_ili9341", "adafruit_imageload"])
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
