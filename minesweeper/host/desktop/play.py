"""Playing on this computer: in a window, in the terminal, or on a Pi's own hardware."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from minesweeper.host import languages, places
from minesweeper.host.desktop.autosave import Autosave
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.desktop.first_board import Opening, opening_of
from minesweeper.host.desktop.front import Front, stop_requests
from minesweeper.host.desktop.pages import DeskApp
from minesweeper.host.desktop.preferences import WINDOW_KEYS
from minesweeper.host.desktop.recovery import recover
from minesweeper.host.desktop.shared_scores import SharedScores
from minesweeper.host.desktop.unused_settings import (
    tell_of_unused_here,
    tell_of_unused_without_window,
)
from minesweeper.host.games.saved_logs import Logs
from minesweeper.host.history.keeper import Keeper
from minesweeper.host.settings import HOST_KEYS, add_levels, read
from minesweeper.loop.app import App
from minesweeper.report import SetupError, say
from minesweeper.rig import assembly
from minesweeper.rig.assembly import Workbench
from minesweeper.rig.rigs import complete, inputs_of
from minesweeper.settings import Choices
from minesweeper.views.console import ConsoleView

if TYPE_CHECKING:
    from minesweeper.interfaces import View

_WIRED_NAP_SECONDS = 0.008
_MOST_CELLS = 255 * 255


def _check_for_pins() -> None:
    try:
        import board
    except (ImportError, NotImplementedError, RuntimeError) as error:
        cause = " ".join(str(error).split())[:200]
        raise SetupError(f"Blinka cannot reach this computer's pins: {cause}") from None
    if board.board_id in (None, "GENERIC_LINUX_PC"):
        raise SetupError(
            "--wired needs a Raspberry Pi, and this computer has no pins; leave it out"
        )


def _fit_out(app: App, store: FileStore, opening: Opening | None, own: Sequence[View]) -> None:
    """With what a computer has room for, and the views that serve a maker's `own` parts."""
    app.context.traits.max_cells = _MOST_CELLS
    app.context.moves = Logs()
    scores = app.context.scores
    assert isinstance(scores, SharedScores)
    scores.file = store
    recover(scores)
    autosave = Autosave(scores)
    keeper = Keeper(app.context.traits, autosave.note_ending)
    scores.before_counting += [keeper.note_count, autosave.note_count]
    scores.before_writing += [autosave.write_endings, keeper.keep]
    app.views = [scores, *app.views, keeper, autosave, *own]
    if opening:
        opening(app.context)


def _play_wired(choices: Choices, opening: Opening | None, own: Sequence[View]) -> None:
    _check_for_pins()
    import minesweeper.host.blinka  # noqa: F401  It must be loaded before a display is made.

    tell_of_unused_without_window(choices.values)
    chosen = {key: value for key, value in choices.values.items() if key not in WINDOW_KEYS}
    bench = Workbench(complete(chosen, places.assets(), "linux"))
    languages.choose(bench.settings.get("LANGUAGE"), is_piped=False)
    typed = any("TERMINAL_RX_PIN" in row.pins for _, row in inputs_of(bench.settings))
    if typed and not bench.settings.get("TERMINAL_TX_PIN"):
        raise SetupError("--wired has no keyboard; leave it out to play in this terminal")
    try:
        store = FileStore(places.records_file())
        app = App(assembly.connect(bench, choices.problems, store), SharedScores)
        _fit_out(app, store, opening, own)
        with closing(app), stop_requests() as stops:
            while not stops:
                if not app.step():
                    time.sleep(_WIRED_NAP_SECONDS)
    except Exception as error:
        from minesweeper.rig.failure import show

        show(error, bench.view)
        raise


def play(
    arguments: Namespace,
    opening: Opening | None = None,
    needs_window: bool = False,
    own: Sequence[View] = (),
) -> None:
    """Run the game until the player leaves, from the screen that `opening` or --board goes to."""
    choices = read(arguments.settings, HOST_KEYS | WINDOW_KEYS)
    for remark in choices.remarks:
        say(remark)
    if arguments.rig:
        choices.values["RIG"] = arguments.rig
    if arguments.board is not None and not opening:
        add_levels(arguments.settings)
        opening = opening_of(arguments.board)
    if arguments.wired:
        _play_wired(choices, opening, own)
        return
    if choices.problems:
        raise SetupError(choices.problems[0])
    settings = complete(choices.values, places.assets())
    tell_of_unused_here(settings)
    front = Front(arguments, settings, reads_pipe=not needs_window, needs_window=needs_window)
    with closing(front):
        store = FileStore(places.records_file())
        assembly.check_files(settings, front.traits)
        rigging = assembly.rigging_of(settings, front.traits, front.controls, store, front.view)
        app = DeskApp(rigging, SharedScores)
        app.is_preview = front.is_preview
        app.inputs.append(front.input)
        if front.fills_terminal:  # The console's lines are for programs, which read a pipe.
            app.views[:] = [view for view in app.views if not isinstance(view, ConsoleView)]
        if front.window:
            front.window.furnish(app)
        _fit_out(app, store, opening, own)

        def step() -> bool:
            busy = app.step()
            return bool(front.window and front.window.tell(app.screen)) or busy

        with closing(app):
            front.run(step, pause=lambda: app.screen.doze())
