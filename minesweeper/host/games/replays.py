"""Opens a game for review: a kept one, a recorded one, or another program's replay."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from minesweeper.game import Game
from minesweeper.host import places
from minesweeper.host.files import read_limited
from minesweeper.host.games import clone_replays, kept_games, recordings
from minesweeper.host.games.full_log import Click, FullLog
from minesweeper.host.games.stream import MAX_RECORDING
from minesweeper.host.text import text_of
from minesweeper.levels import level_of
from minesweeper.play.finished_game import MAGIC
from minesweeper.play.run import GIVEN, Run
from minesweeper.report import printable

_READING_SECONDS = 20
_FOREIGN = ("avf", "evf", "mvf", "rmv")
_KEPT, _RECORDING = "game", "recording"
_HEAD = 4096


@dataclass(frozen=True)
class Replay:
    """A run with its log. The names are the file's, and are not to be trusted."""

    run: Run
    player: str = ""
    program: str = ""


def load(source: str, number: int | None = None) -> Replay:
    """The game that `source` names; of a recording's, that number. Raises ValueError or OSError."""
    path = Path(source)
    if source.isdecimal() and not path.exists():
        raise ValueError(f"there is no such file; a game's id is written g{source[:18]}")
    if not path.is_file():
        raise ValueError("it is no file" if path.exists() else "there is no such file")
    kind = kind_of(path)
    if not kind:
        raise ValueError(
            "it is no replay; give last, an id from `minesweeper games`, a kept game, a recording,"
            " or an .avf, .evf, .mvf or .rmv. Of a RAWVF file, only the board can be read"
        )
    if number is not None and kind != _RECORDING:
        raise ValueError("it holds one game, and --game is for a recording")
    if kind == _RECORDING:
        data = _pick(read_limited(path, MAX_RECORDING, "a recording"), number)
    else:
        data = kept_games.read(path)
    replay = _foreign(kind, data) if kind in _FOREIGN else Replay(kept_games.unpack(data))
    for _ in replay.run.weighing():
        pass
    replay.run.counted = replay.run.game.over
    return replay


def kind_of(path: Path) -> str:
    """By its content; or if that says nothing, by its name, so that its reader can find fault."""
    with path.open("rb") as file:
        head = file.read(_HEAD)
    for start, kind in ((MAGIC, _KEPT), (b"*rmv", "rmv"), (clone_replays.MAGIC, "mvf")):
        if head.startswith(start):
            return kind
    if re.search(r'^\s*\{[^{}]*"v": *\d', text_of(head), re.M):
        return _RECORDING
    if b"\0" in head and re.search(rb"\[\d\|[\d./:]{8}", head):  # The level, then the date.
        return "avf"
    if re.match(rb"[\0-\4]..[^\0]{2}..[\5-\xff][\0\xff]", head, re.S) and len(head) > 48:
        return "evf"
    suffix = path.suffix.lower()[1:]
    if suffix == "jsonl":
        return _RECORDING
    return suffix if suffix in (*_FOREIGN, _KEPT) else ""


def _pick(recording: bytes, number: int | None) -> bytes:
    games, fault = recordings.games_in(recording)
    if fault and not games:
        raise ValueError(fault)
    if fault:
        print(printable(f"minesweeper: a game may be left out, as {fault}"), file=sys.stderr)
    if not games:
        raise ValueError("it has no finished game with its moves; `watch --play` can show it")
    if number is not None and not 1 <= number <= len(games):
        raise ValueError(f"its games are numbered from 1 to {len(games)}")
    return games[-1 if number is None else number - 1]


def _foreign(kind: str, data: bytes) -> Replay:
    if find_spec("ms_toollib") is None:
        raise ValueError(
            f".{kind} files need ms-toollib; run `pip install ms-toollib`, which may need Rust"
        )
    found = json.loads(_read_apart(kind, data))
    game = Game.from_layout(found["rows"], found["cols"], map(tuple, found["mines"]))
    run = Run(game, level_of(game.rows, game.cols, game.mines), GIVEN)
    log = kept_games.played(run, found["moves"]).log
    assert isinstance(log, FullLog)
    log.wasted = [Click(*click) for click in found["wasted"]]
    if game.state == "ready":
        raise ValueError("no cell is opened in it")
    run.ms, run.clicks = max(0, found["ms"]), found["clicks"]
    return Replay(run, found["player"], found["program"])


def _read_apart(kind: str, data: bytes) -> bytes:
    """In a folder of its own too, for the log that a crash leaves."""
    command = [sys.executable, "-m", "minesweeper.host.games.replay_reader", kind]
    paths = [str(places.PACKAGE.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                command,
                input=data,
                capture_output=True,
                cwd=folder,
                env=environment,
                timeout=_READING_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise ValueError(f"it has not been read after {_READING_SECONDS} s") from None
    if done.returncode:
        raise ValueError(f"it is damaged, or is no .{kind} file")
    return done.stdout
