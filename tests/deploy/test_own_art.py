"""A maker's own sprite sheets: deployed over, checked and drawn."""

import shutil
import struct

import eyes
import pytest
from drives import FIRMWARE, deploy, listing, make_drive, reversed_palette, sheet
from starting import run_until_it_halts

OWN = sheet("tiles_24.bmp", reversed_palette)
TRUE_COLOR = sheet("tiles_24.bmp", lambda image: image.convert("RGB"))


def with_art(console, data):
    (console.folder / "assets").unlink()
    shutil.copytree(eyes.ROOT / "assets", console.folder / "assets")
    (console.folder / "assets/tiles_24.bmp").write_bytes(data)
    return console


def test_a_sheet_of_your_own_outlasts_every_deploy_until_you_delete_it(tmp_path, capsys):
    deploy(make_drive(tmp_path, FIRMWARE))
    stock = listing(tmp_path)
    make_drive(tmp_path, {"assets/tiles_24.bmp": OWN})
    for options in ({}, {"source": True}, {"rig": "oled", "trim": True}, {}):
        deploy(tmp_path, **options)
        assert listing(tmp_path)["assets/tiles_24.bmp"] == OWN
    assert "your own assets/tiles_24.bmp stays as it is" in capsys.readouterr().out
    (tmp_path / "assets/tiles_24.bmp").unlink()
    deploy(tmp_path)
    assert listing(tmp_path)["assets/tiles_24.bmp"] == stock["assets/tiles_24.bmp"]


def test_one_that_cannot_serve_is_set_aside_with_the_reason(tmp_path, capsys):
    deploy(make_drive(tmp_path, FIRMWARE | {"assets/tiles_24.bmp": TRUE_COLOR}))
    assert "tiles_24.bmp has 24-bit colour, and must be indexed" in capsys.readouterr().out
    assert listing(tmp_path)["assets/tiles_24_before_minesweeper.bmp"] == TRUE_COLOR


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (TRUE_COLOR, "has 24-bit colour, and must be indexed, with 16 colours or fewer"),
        (OWN[:22] + struct.pack("<i", -24) + OWN[26:], "has its top row first"),
        (OWN[:18] + struct.pack("<i", 432) + OWN[22:], "must be an indexed BMP of 456x24, not 432"),
        (OWN[:46] + struct.pack("<I", 200) + OWN[50:], "has a damaged palette"),
        (OWN[:28] + b"\0\0" + OWN[30:], "is a kind of BMP that the game cannot read"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_the_board_says_what_is_wrong_with_a_sheet(build, data, words):
    console = with_art(build(), data)
    run_until_it_halts(console)
    assert console.lines[0].startswith("assets/tiles_24.bmp " + words)
    assert console.shows("Check the set-up")


def rows_of_the_test_grid(console):
    console.boot().choose("Diagnostics", "Test grid")
    return console.picture().crop((24, 48, 216, 120)).tobytes()


@pytest.mark.parametrize("theme", [{}, {"DARK": 1}, {"COLOR_BLIND": 1}])
def test_a_palette_in_another_order_keeps_its_colours_and_its_clues(build, theme):
    console = build()
    stock = rows_of_the_test_grid(console)
    with_art(console, OWN).configure(SEED=7, **theme)
    assert rows_of_the_test_grid(console) == stock


def test_a_sheet_of_two_colours_can_show_a_clue(build):
    def two_colors(image):
        return image.convert("L").point(lambda level: 255 * (level > 150)).convert("1")

    console = with_art(build(), sheet("tiles_24.bmp", two_colors))
    rows_of_the_test_grid(console)
    assert console.picture().getpixel((27, 75))[2] == 0 < console.picture().getpixel((27, 75))[0]
