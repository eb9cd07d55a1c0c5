"""MINESWEEPER_LEVELS, as makers write it."""

import pytest

from minesweeper.host.games.board_forms import size_of
from minesweeper.rig.keys import KEYS
from minesweeper.settings import Choices

EVIL, TINY = ("Evil", 20, 30, 130), ("Tiny", 5, 5, 3)


def read(value, encoding="utf-8"):
    choices = Choices(KEYS)
    choices.read_bytes(f"MINESWEEPER_LEVELS = {value}\n".encode(encoding))
    return choices.problems or choices.values["LEVELS"]


@pytest.mark.parametrize(
    "value",
    [
        '"Evil 30x20/130, Tiny 5x5/3"',
        "Evil: 30 x 20, 130 mines; Tiny = 5,5,3,  # Mine",
        '[\n  "Evil 30x20/130",\n  "Tiny 5x5/3",\n]',
        "\u201cEvil\u00a030\u00d720/130, Tiny 5X5 (3 mines)\u201d",
    ],
)
def test_a_list_is_read_however_it_is_written(value):
    assert read(value) == (EVIL, TINY)


@pytest.mark.parametrize(
    "size",
    [
        *("30x20x130", "30x20n130", "30*20m130", "30 20 130", "30-20-130", "30/20/130"),
        *("30 by 16 with 98 mines", "30x20: 130", "30x20 mines: 130", "30x20+130", "30x20 130m"),
        *("30x20", "13x16", "2x1"),
    ],
)
def test_a_size_means_what_it_does_to_board(size):
    assert read(f'"Evil {size}"') == (("Evil", *size_of(size)),)


@pytest.mark.parametrize("name", ["Level 2", "3D", "Bob's", "10x10", "Сапёр", "Big (hard)"])
def test_a_name_is_kept_as_written(name):
    assert read(f'"{name} 10x10"') == ((name, 10, 10, 12),)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_accent_survives_any_editor(encoding):
    assert read('"Déjà 5x5/3"', encoding) == (("Déjà", 5, 5, 3),)


@pytest.mark.parametrize(
    ("value", "blamed", "cure"),
    [
        ("Evil", "Evil", "it does not end in a size; write a name and then"),
        ("30x20/130", "30x20/130", "it has no name; write a name"),
        ("A 5x5/3 B 6x6/3", "A 5x5/3 B 6x6/3", "put a comma between levels"),
        ("A 5x5/25", "A 5x5/25", "give it 1 to 24 mines"),
        ("A 5x5/0", "A 5x5/0", "give it 1 to 24 mines"),
        ("A 0x5", "A 0x5", "give it 1 to 255 columns and rows"),
        ("A 256x2/3", "A 256x2/3", "give it 1 to 255 columns and rows"),
        ("A 40x40/99", "A 40x40/99", "it has 1600 cells; a microcontroller has room for 1100"),
        ("expert 5x5/3", "expert 5x5/3", "that name is taken; choose another"),
        ("Last 5x5/3", "Last 5x5/3", "that name is taken"),
        ("Café 5x5/3, CAFE 6x6/3", "CAFE 6x6/3", "that name is taken"),
        ("Easy 9x9/10", "Easy 9x9/10", "Beginner is that board already; change its size"),
        ("A 5x5/3, B 5x5/3", "B 5x5/3", "A is that board already"),
        ("=1+A1 5x5/3", "=1+A1 5x5/3", "start its name with a letter or a digit"),
        ("地雷 5x5/3", "?? 5x5/3", "use Latin, Greek or Cyrillic"),
        ("A\x1b[2J 5x5/3", "A?[2J 5x5/3", "the game lacks a letter"),
        ("A" * 41 + " 5x5/3", "A" * 29 + "...", "shorten its name to 40 characters"),
        ("A " * 5000 + "5x5/3", "A " * 14 + "A...", "it is too long"),
        (",".join(f"L{n} 5x5/{n}" for n in range(1, 10)), "L9 5x5/9", "room for 8 levels; remove"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_entry_is_named_with_its_cure(value, blamed, cure):
    [problem] = read(f'"{value}"')
    assert problem.startswith(f'MINESWEEPER_LEVELS cannot have "{blamed}": ') and cure in problem
