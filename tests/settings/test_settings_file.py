"""Settings as people type them."""

import re

import eyes
import pytest
from starting import read

from minesweeper.rig.keys import KEYS
from minesweeper.rig.rigs import complete
from minesweeper.settings.entries import MAX_BYTES

CLEAN = """MINESWEEPER_RIG = "oled"
MINESWEEPER_WRAP = 1
MINESWEEPER_FLAG_PIN = "GP10"
MINESWEEPER_SEED = 42
"""
MEANING = {"RIG": "oled", "WRAP": True, "FLAG_PIN": "GP10", "SEED": 42}
SPELLINGS = [
    CLEAN,
    CLEAN.strip(),
    CLEAN.replace("\n", "\r\n"),
    CLEAN.replace("\n", "\r"),
    CLEAN.replace("\n", '  # é, isn\'t it = "so"\n\n'),
    "# A comment\n" + CLEAN.replace("MINE", " \tMINE").replace(" = ", "\t=\u00a0 "),
    CLEAN.replace(" = ", "="),
    CLEAN.replace('"', "'"),
    CLEAN.replace('"', ""),
    re.sub('"(.*)"', "\u201c\\1\u201d", CLEAN),
    re.sub('"(.*)"', "\u2018\\1\u2019", CLEAN),
    CLEAN.lower(),
    CLEAN.upper(),
    CLEAN + CLEAN.lower(),
    'CIRCUITPY_WIFI_PASSWORD = "hunter2"\nMIDI_PORT = 3\n[table]\n' + CLEAN,
    *(CLEAN.replace("= 1", f"= {yes}") for yes in ("true", "True", '"Yes"', "on", '"1"')),
    *(CLEAN.replace("42", number) for number in ('"42"', "0x2A", "042", "4_2", "+42")),
    *(CLEAN.replace("GP10", pin) for pin in ("gp10", "board.GP10", " Board.gp10 ")),
]
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_in_every_encoding_means_the_same(text):
    for data in [*map(text.encode, ENCODINGS), b"\xfe\xff" + text.encode("utf-16-be")]:
        assert (read(data).values, read(data).problems) == (MEANING, [])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            "MINESWEEPER_RIGG = oled",
            "MINESWEEPER_RIGG is not a setting; did you mean MINESWEEPER_RIG?",
        ),
        ("MINESWEPER_SEED = 1", "did you mean MINESWEEPER_SEED?"),
        ("MINESWEEPER_PIN_FLAG = GP1", "did you mean MINESWEEPER_FLAG_PIN?"),
        ("MINESWEEPER_COLOUR_BLIND = 1", "did you mean MINESWEEPER_COLOR_BLIND?"),
        ("MINESWEEPER_SCK MOSI_PIN = GP1", "is not a setting"),
        ("MINESWEEPER_RIG = ili9342", "sh1106, st7735, st7789, terminal"),
        ("MINESWEEPER_RIG = ", "MINESWEEPER_RIG cannot be"),
        ("MINESWEEPER_RIG: oled", "MINESWEEPER_RIG has no = sign"),
        ("MINESWEEPER_BRIGHTNESS = 100", "from 1 to 10"),
        ("MINESWEEPER_SEED = 1.5", "a whole number"),
        ("MINESWEEPER_ROTATION = 45", "0, 90, 180, 270"),
        ("MINESWEEPER_WRAP = maybe", "1 or 0"),
        ("MINESWEEPER_FLAG_PIN = 11", '"GP10"'),
        ("MINESWEEPER_INPUT = stick, mouse", "nunchuk"),
        ("MINESWEEPER_WRAP = 1\nMINESWEEPER_WRAP = off", "MINESWEEPER_WRAP is set twice"),
        ("#" * (MAX_BYTES + 1), "over 32768 bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named_with_its_cure(line, words):
    (problem,) = read(line.encode()).problems
    assert words in problem


def test_the_shipped_file_lists_every_key_with_its_default():
    shipped = (eyes.ROOT / "settings.toml").read_bytes()
    assert read(shipped).values == {}
    uncommented = read(shipped.replace(b"# MINESWEEPER_", b"MINESWEEPER_"))
    assert sorted(uncommented.values) == sorted(KEYS) and not uncommented.problems
    defaults = complete({}, "")
    assert all(defaults.get(key, value) == value for key, value in uncommented.values.items())


def test_the_manual_lists_every_key():
    manual = (eyes.ROOT / "docs" / "settings.md").read_text()
    assert [key for key in sorted(KEYS) if f"`MINESWEEPER_{key}`" not in manual] == []
