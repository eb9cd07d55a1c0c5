"""Reviewing a game that was watched on a port."""

import json
import os
import pty
import select
import tty

from streaming import Streaming

from minesweeper.host.board_files import Layout
from minesweeper.host.cli import main
from minesweeper.host.games import kept_games, recordings
from minesweeper.host.games.stream import Watched
from minesweeper.host.watch.sources import LivePort
from minesweeper.screens.menu.code_entry import play_given


def test_the_stream_tells_a_games_moves_only_once_it_is_over(build, tmp_path, capsys):
    console = build(Streaming, SPECTATOR=1).boot()
    console.start()
    console.flag(*console.covered(mine=True)[-1])
    console.go(4, 4)
    console.press("reset", "flag")
    console.wait(400)
    assert b'"game"' not in console.stream and b"hex" not in console.stream
    console.lose()
    cells = bytes(console.screen.cells)
    console.press("reset", "reveal")
    console.win()
    games = [kept_games.unpack(data) for data in recordings.games_in(console.stream)[0]]
    assert [run.game.state for run in games] == ["lost", "won"] and games[0].game.cells == cells
    assert max(map(len, console.stream.splitlines())) < 600
    lines = [json.dumps(json.loads(line) | {"t": 0}) for line in console.stream.splitlines()]
    (tmp_path / "evening").write_text("\n".join(lines))
    for number, words in (([], ": won in "), (["--game", "1"], ": lost in ")):
        assert main(["review", str(tmp_path / "evening"), "--plain", *number]) == 0
        assert words in capsys.readouterr().out.splitlines()[0]


def test_a_game_that_is_recorded_from_a_port_can_be_reviewed(build, tmp_path, capsys):
    console = build(Streaming, SPECTATOR=1).boot()
    console.start()
    console.win()
    board, device = pty.openpty()
    tty.setraw(device)
    with (tmp_path / "evening").open("w") as recording:
        port, watched = LivePort(os.ttyname(device), recording), Watched()
        port.pump(watched, 0)
        for line in console.stream.splitlines(keepends=True):
            os.write(board, line)
            while select.select([device], [], [], 0.005)[0]:
                port.pump(watched, 1)
    os.close(board)
    os.close(device)
    assert main(["review", str(tmp_path / "evening"), "--plain"]) == 0
    assert ": won in " in capsys.readouterr().out.splitlines()[0]


def test_a_board_that_the_panel_turned_is_reviewed_as_it_was_seen(build, tmp_path, capsys):
    console = build(Streaming, SPECTATOR=1).boot()
    layout = Layout(16, 30, ((2, 5), (15, 29)))
    play_given(console.app.context, layout.game(), 2 * 30 + 5)
    console.wait(1500)
    row, col = divmod(console.screen.viewport.slot_of(2 * 30 + 5), console.screen.viewport.cols)
    (tmp_path / "evening").write_bytes(console.stream)
    assert main(["review", str(tmp_path / "evening"), "--plain"]) == 0
    assert (row + 1, col + 1) == (6, 14) and "reveal at r6c14\n" in capsys.readouterr().out


def test_a_slow_watcher_never_gets_the_next_games_moves(build):
    console = build(Streaming, SPECTATOR=1).boot()
    console.start("Expert")
    console.reading = False
    console.lose()
    console.press("reset", "reveal")
    console.reading = True
    assert console.in_step() and not recordings.games_in(console.stream)[0]
