"""Exported .evf files, and other programs' replays."""

import os
import struct
import subprocess
from pathlib import Path

import ms_toollib
import pytest
from command import TINY, run
from replay_files import packed, refusal
from reviews import careless, weighed

from minesweeper.game.cells import MINE
from minesweeper.host import board_files
from minesweeper.host.cli import main
from minesweeper.host.games import replays
from minesweeper.host.games.evf import to_evf

pytestmark = pytest.mark.usefixtures("a_fresh_user")

# Time, buttons, row and column: a reveal, and then a flag.
CLONE_SAMPLES = [(0, 0, 0, 2), (500, 4, 0, 0), (600, 0, 0, 0)]


def saved(name, data):
    Path(name).write_bytes(data)
    return name


@pytest.mark.parametrize("seed", range(30))
def test_ms_toollib_reads_an_export_back(seed):
    game, _ = careless(seed, 8, 13, 15, slips=0.05 * (seed % 2))
    video = ms_toollib.EvfVideo(saved("game.evf", to_evf(game)))
    video.parse()
    assert (video.is_official, video.is_fair) == (False, False)
    assert video.software == "Minesweeper for CircuitPython 2.0.0"
    video.analyse()
    video.current_time = 1e9
    counts = [-1 if cell & MINE else cell & 15 for cell in game.game.cells]
    assert [cell for row in video.board for cell in row] == counts
    assert (video.is_completed, video.bbbv) == (game.game.state == "won", game.bbbv)
    assert video.rtime_ms == game.ms and video.video_end_time == pytest.approx(game.ms / 1000)
    assert [cell < 10 for row in video.game_board for cell in row] == [
        cell & 0xC0 == 0x40 for cell in game.game.cells
    ]
    assert any(cell == 15 for row in video.game_board for cell in row) != video.is_completed


def test_those_exports_have_wins_and_losses_with_flags_and_chords():
    kinds = set()
    for seed in range(30):
        timeline = weighed(careless(seed, 8, 13, 15, slips=0.05 * (seed % 2))[0]).timeline
        state, last = timeline.run.game.state, timeline.kind_of(timeline.length - 1)
        if {"flag", "chord"} <= {timeline.kind_of(move) for move in range(timeline.length)}:
            kinds.add((state, last))
    assert kinds == {(state, last) for state in ("won", "lost") for last in ("reveal", "chord")}


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_a_replay_is_told_by_its_content_and_has_the_games_review(seed):
    game, _ = careless(seed, 8, 13, 15, slips=0.05 * (seed % 2))
    assert main(["export", saved("kept", packed(game)), "game.evf"]) == 0
    os.rename("game.evf", "download.bin")
    again = replays.load("download.bin").run
    assert (again.game.cells, again.ms) == (game.game.cells, game.ms)
    assert weighed(again).findings == weighed(game).findings
    assert board_files.load("download.bin") == board_files.load("kept")


def test_a_later_version_of_evf_is_read_too():
    game, _ = careless(0, slips=0)
    video = ms_toollib.EvfVideo(saved("3.evf", to_evf(game)))
    video.parse()
    video.analyse()
    video.generate_evf_v4_raw_data()
    assert replays.load(saved("4.evf", bytes(video.raw_data))).run.game.cells == game.game.cells


def earlier_clone():
    data = bytes((3, 2, 0, 1, 0, 0, 0, 0))
    for ms, buttons, row, col in [*CLONE_SAMPLES, (700, 1, 1, 0)]:
        data += struct.pack(">BBBHHB", 0, ms // 10, buttons, col * 16 + 5, row * 16 + 5, 0)
    return data + bytes((0, 1, 23)) + b"Ren\xe9".ljust(100) + b"x" * 22


def later_clone():
    """The shuffle is that of key 777, written out."""
    order = bytes.fromhex(
        "00050918242b2f1e2d0308192a0c0e131d010d151721250f"
        "23272e142026292c020a101f22280406070b1112161a1b1c"
    )
    samples = [(0, 1, 0, 2), *CLONE_SAMPLES, (1100, 1, 1, 1), (1150, 5, 1, 1), (1230, 4, 1, 1)]
    data = b"\x11Minesweeper".ljust(27) + b"7".ljust(53)
    data += (1230).to_bytes(3, "big") + bytes((0, 3, 2, 0, 1, 1, 1, 4)) + b"Ren\xe9"
    data += struct.pack(">HBH", 777, 0, len(samples))
    for ms, buttons, row, col in samples:
        bits = buttons >> 2 | (buttons & 1) << 2 | row * 16 + 37 << 3 | col * 16 + 37 << 14
        bits |= ms << 25
        shuffled = sum((bits >> place & 1) << target for place, target in enumerate(order))
        data += shuffled.to_bytes(6, "little")
    return data


@pytest.mark.parametrize("clone", [earlier_clone, later_clone])
def test_the_versions_of_mvf_that_ms_toollib_passes_over_are_read(capsys, clone):
    assert main(["review", "--plain", saved("a.mvf", clone())]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[:2] == ["Custom, 3x2 with 1 mine: won in 1.23 s", "Player: René"]
    assert "Moves: 3" in lines and board_files.load("a.mvf").mines == ((0, 0),)
    assert "damaged" in refusal(capsys, "review", saved("b.mvf", clone()[:90]))


def test_board_and_export_take_a_replay(capsys):
    run("--board", TINY, keys="dw aass ")
    assert main(["export", "last", "won.evf"]) == main(["export", "won.evf"]) == 0
    assert capsys.readouterr().out == "3x3:2,0,u808\n"
    assert "_ 1 X\n_ 2 1\n_ _ _\n" in run("--board", "won.evf").stdout
    assert refusal(capsys, "export", "last", "won.evf").endswith("choose another name")


def test_names_stay_text(capsys):
    name = "\x1b[2J{0}%s\n王".encode()
    data = to_evf(careless(0)[0]).replace(b"2.0.0\0\0", b"2.0.0\0" + name + b"\0")
    assert main(["review", "--plain", saved("a.evf", data)]) == 0
    assert "\nPlayer:           ?[2J{0}%s?王\n" in capsys.readouterr().out


def test_an_unfinished_replay_is_reviewed_as_far_as_it_goes():
    data = to_evf(careless(0, slips=0)[0])
    saved("a.evf", data[: -1 - 8 * 40] + b"\xff")
    assert ": unfinished after " in run("review", "a.evf", "--plain").stdout
    assert "== Minesweeper ==" in run("review", "a.evf", keys="f").stdout


@pytest.mark.parametrize("command", [["review"], ["export"], ["--board"]])
@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.avf", b"\x34\x01\x02\x03\x04\x03" + bytes(99), "damaged, or is no .avf file"),
        ("a.rmv", b"*rmv\0\1" + b"\xff" * 99, "damaged, or is no .rmv file"),
        ("a.mvf", b"\0\0" * 99, "damaged, or is no .mvf file"),
        ("a.evf", b"", "damaged, or is no .evf file"),
        ("a.game", b"MSGAME\x01" + bytes(99), "it is damaged or cut short"),
        ("a.game", b"MSGAME\x03", "newer version of the game; upgrade to open it"),
        ("a.jsonl", b'{"v": 1, "type": "page"}', "`watch --play` can show it"),
    ],
    ids=range(7),
)
def test_a_bad_file_gets_one_line_and_leaves_nothing(capsys, command, name, data, words):
    assert refusal(capsys, *command, saved(name, data)).endswith(words)


def test_a_file_that_makes_ms_toollib_panic_leaves_no_log(capsys):
    data = bytearray(to_evf(careless(0)[0]))
    data[-9] = 8  # A flag from before the game, after its end, and then an event that is none.
    data[-17] = 77
    data[3:5] = b"\xff\xff"
    assert "damaged" in refusal(capsys, "review", saved("a.evf", data))


def test_a_huge_foreign_or_missing_file_is_refused(capsys):
    with open("huge.avf", "wb") as file:
        file.truncate(1 << 30)
    assert refusal(capsys, "review", "huge.avf").endswith("too large for a replay")
    assert "it is no replay" in refusal(capsys, "review", saved("a.png", b"\x89PNG\r\n" * 9))
    assert refusal(capsys, "review", "b.avf").endswith("there is no such file")
    assert refusal(capsys, "review", ".").endswith("it is no file")
    assert "no such file" in refusal(capsys, "export", TINY, "a.evf")


def test_without_ms_toollib_it_says_what_to_install_and_own_games_still_open(capsys, monkeypatch):
    monkeypatch.setattr(replays, "find_spec", lambda name: None)
    game, _ = careless(0)
    assert "`pip install ms-toollib`" in refusal(capsys, "review", saved("a.evf", to_evf(game)))
    assert main(["export", saved("a.game", packed(game)), "b.evf"]) == 0


def test_a_reader_that_hangs_is_stopped(capsys, monkeypatch):
    def hang(command, timeout, **_):
        raise subprocess.TimeoutExpired(command, timeout)

    monkeypatch.setattr(subprocess, "run", hang)
    assert refusal(capsys, "review", saved("a.avf", b"\0")).endswith("has not been read after 20 s")
