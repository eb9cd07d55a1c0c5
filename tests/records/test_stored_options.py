"""The options' rows, and their place in the records."""

from unittest import mock

import eyes
import pytest
from fakes.flash import Nvm
from released import SAMPLES

from minesweeper.play import option_table
from minesweeper.play.option_table import BACKLIGHT, GRADE, SWITCHES, Switch
from minesweeper.records import OPTIONS, frames
from minesweeper.records.scan import Scan

NINTH = Switch("NINTH", "Ninth", "One too many for a byte", False, 9)


@pytest.fixture
def with_a_ninth():
    rows = (*SWITCHES, NINTH)
    with (
        mock.patch.object(option_table, "SWITCHES", rows),
        mock.patch("minesweeper.screens.options.SWITCHES", rows),
    ):
        yield


def options_page(desk):
    desk.boot().choose("Options")
    return dict(
        row.removeprefix("> ").replace("on | >", "on >").split(" | ")
        for row in desk.page
        if " | " in row
    )


def stored(desk):
    return Scan(bytes(desk.circuit.nvm.data)).items.get(OPTIONS, b"\0")


@pytest.mark.parametrize("sample", ["records-1-graded.bin", "records-1-options.bin"])
def test_a_ninth_switch_leaves_a_releases_options_as_they_were(desk, request, sample):
    desk.circuit.nvm = Nvm(content=(SAMPLES / sample).read_bytes())
    before, byte = options_page(desk), stored(desk)
    request.getfixturevalue("with_a_ninth")
    assert options_page(desk) == before | {"Ninth": "< off >"}
    desk.choose("Ninth")
    desk.press("flag")
    assert stored(desk) == byte + b"\2" and len(byte) == 1
    assert options_page(desk) == before | {"Ninth": "< on >"}


def test_a_releases_options_open_as_they_were_set(desk):
    desk.circuit.nvm = Nvm(content=(SAMPLES / "records-1-options.bin").read_bytes())
    changed = {"Cursor wrap", "Dark theme", "Question marks", "No guessing"}
    page = options_page(desk)
    assert {label for label in page if "on" in page[label]} == changed
    assert page["Logic"] == "< tricky >"


def test_a_later_releases_switches_are_kept(desk):
    desk.circuit.nvm = Nvm(content=frames.pack({OPTIONS: b"\0\5"}))
    desk.boot().choose("Options", "Cursor wrap")
    desk.press("flag")
    assert stored(desk) == b"\2\5"


def test_no_two_switches_share_a_place():
    assert sorted(switch.place for switch in SWITCHES) == list(range(len(SWITCHES)))


@pytest.mark.parametrize("row", [*SWITCHES, GRADE, BACKLIGHT], ids=lambda row: row.key)
def test_the_manual_describes_each_option_as_its_row_does(row):
    lines = (eyes.ROOT / "docs/playing.md").read_text().splitlines()
    (line,) = [line for line in lines if line.startswith(f"| {row.label} |")]
    assert f"| {row.description}." in line
