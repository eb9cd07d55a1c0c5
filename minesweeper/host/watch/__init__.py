"""`minesweeper watch`: a board's game on this computer's screen."""

from __future__ import annotations

import os
import time
from argparse import Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from minesweeper.actions import ActionQueue
from minesweeper.clock import ticks_ms
from minesweeper.host import files, places
from minesweeper.host.desktop.front import Front
from minesweeper.host.games.stream import Watched
from minesweeper.host.settings import read_one
from minesweeper.host.watch.sources import LivePort, Playback, find_port
from minesweeper.language import N_, _
from minesweeper.rig.rigs import complete
from minesweeper.scene import Board


def _open_source(arguments: Namespace, stack: ExitStack) -> LivePort | Playback:
    if arguments.play or (arguments.port and os.path.isfile(arguments.port)):
        return Playback(arguments.play or Path(arguments.port))
    if arguments.port is None:
        find_port()  # Refuses several boards before anything opens.
    if arguments.record:
        files.check_new(arguments.record)
    recording = arguments.record and stack.enter_context(arguments.record.open("x", newline=""))
    return stack.enter_context(closing(LivePort(arguments.port, recording)))


def watch(arguments: Namespace) -> None:
    """Watch until told to stop, or until a recording ends."""
    language = read_one(arguments.settings, "LANGUAGE")
    settings = complete({"LANGUAGE": language} if language else {}, places.assets())
    with ExitStack() as stack:
        source = _open_source(arguments, stack)
        front = stack.enter_context(
            closing(Front(arguments, settings, reads_pipe=False, key_help=N_("Q: quit")))
        )
        stack.callback(front.view.close)
        watched = Watched()
        watched.tell(_("Waiting for the game"))
        began = time.monotonic()

        def step() -> bool:
            front.input.poll(ActionQueue(), ticks_ms())  # Only to hear a request to quit.
            heard = source.pump(watched, int((time.monotonic() - began) * 1000))
            busy = front.view.update(watched, ticks_ms())
            if isinstance(watched.screen, Board):
                watched.screen.changed = []
            return bool(busy or heard)

        front.run(step, lambda: source.finished)
