"""`minesweeper watch`, on a port and on a recording."""

import json
import os
import pty
import select
import tty
from unittest import mock

import pytest
from command import run
from released import SAMPLES

from minesweeper.host.games.stream import Watched
from minesweeper.host.watch import sources
from minesweeper.report import SetupError
from minesweeper.views.terminal.text import status_line

pytestmark = pytest.mark.usefixtures("a_fresh_user")

RECORDING = SAMPLES / "recording-1.jsonl"


def test_a_recording_plays_in_the_terminal_and_garbage_never_reaches_it(tmp_path):
    page = {
        "v": 1,
        "type": "page",
        "title": "\x1b]0;x\x07",
        "rows": [["\x9b2J", "\r"]],
        "selected": 0,
    }
    messages = [json.loads(line) | {"t": 0} for line in RECORDING.read_text().splitlines()]
    lines = [json.dumps(page), "\x1b[2J{", "x" * 99_999, *map(json.dumps, messages), '{"v":1,"ty']
    (tmp_path / "game.jsonl").write_text("\n".join(lines))
    done = run("watch", "--play", "game.jsonl")
    assert done.returncode == 0 and "Game over" in done.stdout and "?]0;x?" in done.stdout
    assert done.stdout.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-16", "\r\n"), ("utf-8-sig", "\r\n"), ("utf-8", "\r")]
)
def test_a_recording_plays_to_its_end_as_editors_save_it(tmp_path, encoding, line_end):
    text = RECORDING.read_text().replace("\n", line_end)
    (tmp_path / "game.jsonl").write_bytes(text.encode(encoding))
    watched, playback = Watched(), sources.Playback(tmp_path / "game.jsonl")
    for ms in range(0, 60_000, 5):
        playback.pump(watched, ms)
    assert status_line(watched.screen).endswith("Game over")


def test_a_watcher_records_and_reconnects(tmp_path):
    link, watched, clock = tmp_path / "port", Watched(), iter(range(0, 10**9, 100))
    snapshot = next(line for line in RECORDING.read_bytes().splitlines() if b'"board"' in line)
    with (tmp_path / "game.jsonl").open("w") as recording:
        port = sources.LivePort(str(link), recording)

        def until(condition):
            while not condition():
                port.pump(watched, ms := next(clock))
                assert ms < 10**7

        for _ in range(2):
            until(lambda: "Waiting" in str(getattr(watched.screen, "rows", "")))
            board, device = pty.openpty()
            tty.setraw(device)
            link.symlink_to(os.ttyname(device))
            until(lambda board=board: select.select([board], [], [], 0.001)[0])
            os.write(board, b'half a line"}\n' + snapshot + b"\n")
            until(lambda: watched.in_step)
            link.unlink()
            os.close(board)
            os.close(device)
    assert (tmp_path / "game.jsonl").read_text().count('"board"') == 2


def test_the_port_is_found_when_there_is_only_one_board():
    ports = [mock.Mock(device="/dev/ttyACM1")]
    with mock.patch.object(sources, "data_comports", lambda: ports):
        assert sources.find_port() == "/dev/ttyACM1"
        ports.append(mock.Mock(device="/dev/ttyACM3"))
        with pytest.raises(SetupError, match="ttyACM1, /dev/ttyACM3"):
            sources.find_port()


def test_a_watcher_shows_the_true_time_of_a_long_game():
    lines = map(json.loads, RECORDING.read_text().splitlines())
    watched = Watched()
    assert watched.apply(
        next(line for line in lines if line["type"] == "board") | {"seconds": 1234}
    )
    assert "Time 1234" in status_line(watched.screen)
