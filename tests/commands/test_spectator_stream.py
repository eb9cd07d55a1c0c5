"""The board's stream, and what a watcher makes of it."""

import json

import pytest
from streaming import Streaming

from minesweeper.hardware.usb_data import enable_if_wanted
from minesweeper.host.games.stream import MAX_LINE, Lines, Watched, parse


@pytest.fixture
def streaming(build):
    return build(Streaming, SPECTATOR=1, SEED=987654321).boot()


def test_a_watcher_follows_a_whole_game(streaming):
    assert streaming.circuit.usb_enabled == {"console": True, "data": True}
    assert streaming.watched.screen.rows == streaming.screen.rows
    streaming.start("Expert")
    streaming.hold("reset", 700)
    streaming.hold("reset", 700)
    assert streaming.in_step() and streaming.screen.marks
    streaming.lose()
    assert streaming.in_step()
    messages = [json.loads(line) for line in streaming.stream.splitlines()]
    assert {message["v"] for message in messages} == {1}
    assert [message["type"] for message in messages].count("board") == 1


def test_the_stream_is_the_same_whatever_lies_under_the_covered_cells(build):
    def stream(scramble):
        console = build(Streaming, SPECTATOR=1, SEED=987654321).boot()
        console.start("Expert")
        for index, cell in enumerate(console.screen.cells):
            console.screen.cells[index] = cell if cell & 0x40 or not scramble else cell ^ 0x81
        console.flag(0, 0)
        console.circuit.data.typed += b"\n"
        console.wait(100)
        console.press("reset")
        return console.stream

    assert stream(False) == stream(True) and b"987654321" not in stream(False)


def test_a_code_being_entered_is_not_streamed(streaming):
    streaming.choose("Board code")
    streaming.press("reveal")
    assert streaming.watched.screen.rows == []


@pytest.mark.parametrize("absent", [False, True])
def test_a_slow_or_absent_watcher_never_stalls_the_game_and_catches_up(streaming, absent):
    streaming.reading = False
    streaming.start("Expert")
    streaming.circuit.data.connected = not absent
    for cell in streaming.covered(mine=False)[:12]:
        streaming.reveal(*cell)
    assert streaming.tiles() == streaming.true_tiles()
    streaming.reading = streaming.circuit.data.connected = True
    assert streaming.in_step()


def test_a_chip_with_too_few_endpoints_refuses_with_a_clear_line(build):
    console = build(Streaming, SPECTATOR=1)
    console.circuit.chip = "Espressif"
    with console.powered():
        enable_if_wanted(str(console.folder))
    assert console.circuit.usb_enabled is None and "too few USB endpoints" in console.lines[0]


def test_an_overlong_line_is_dropped_without_being_held():
    lines = Lines()
    for _ in range(100):
        assert lines.feed(b"x" * MAX_LINE) == []
    assert len(lines._partial) <= MAX_LINE + 1
    assert [parse(line) for line in lines.feed(b'\n{"v":1}\n')] == [None, {"v": 1}]


def test_a_filled_page_whose_selection_moves_stays_filled(console):
    watched, view = Watched(), console.app.views[0]
    page = {"v": 1, "type": "page", "title": "Red", "rows": [["a", ""], ["b", ""]]}
    for selected in (0, 1):
        assert watched.apply(page | {"fill": 0xFF0000, "selected": selected})
        view.update(watched, 0)
    assert console.picture().getcolors() == [(240 * 320, (255, 0, 0))]


def test_a_newer_stream_is_named():
    watched = Watched()
    assert not watched.apply({"v": 2}) and "newer" in watched.screen.rows[0][0]


def test_a_watcher_sees_the_odds_and_then_the_game_again(streaming):
    streaming.start("Expert")
    streaming.press("reset")
    streaming.choose("Odds", "Odds")
    assert streaming.in_step() and "Here: open" in streaming.watched.screen.note
    assert streaming.watched.screen.risks == streaming.screen.risks
    assert streaming.watched.screen.keys == "FLAG: back"
    streaming.press("flag")
    assert streaming.in_step() and streaming.watched.screen.risks is None


@pytest.mark.parametrize("odds", [[1, "0000"], [-1, "00"], [0, "0"], [0, 5], "00", [True, ""]])
def test_odds_that_do_not_fit_the_board_change_nothing(odds):
    watched = Watched()
    assert watched.apply({"v": 1, "type": "board", "rows": 1, "cols": 2, "cells": "__"})
    assert not watched.apply({"v": 1, "type": "change", "cells": [], "odds": odds})
    assert watched.screen.risks is None


def test_a_long_note_reaches_the_watcher_whole(streaming):
    streaming.start()
    streaming.screen.note = "A long note. " * 10
    assert streaming.in_step()
