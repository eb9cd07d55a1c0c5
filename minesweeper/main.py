"""Reads the settings, builds the rig and runs the loop. The only place that wires."""

from __future__ import annotations

import sys
import time

from minesweeper.app import App
from minesweeper.clock import ticks_ms
from minesweeper.hardware.wiring import Wiring, identify_board
from minesweeper.records.book import RecordBook
from minesweeper.report import SetupError, say
from minesweeper.rigs import INPUTS, PARTS, complete, optional_parts
from minesweeper.screens.session import Session
from minesweeper.settings import Choices
from minesweeper.views.console import ConsoleView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.interfaces import Input, Settings, Store, View

_NAP_SECONDS = 0.002


def _load(module: str, name: str) -> Any:
    return getattr(__import__("minesweeper." + module, None, None, (name,)), name)


def connect(part: str, wiring: Wiring) -> Any:
    """The view or input for one part. Only now are its code and its driver imported."""
    hardware, module, name = PARTS[part]
    try:
        device = _load("hardware." + hardware, "connect")(wiring)
        return _load(module, name)(device, wiring.settings)
    except (ImportError, NotImplementedError) as error:
        raise SetupError(_load("failure", "describe_missing")(error, part)) from None


def connect_optional(wiring: Wiring, parts: list[str]) -> list[View]:
    """The views that a game can do without. One that fails costs a warning."""
    views = []
    for part in parts:
        try:
            views.append(connect(part, wiring))
        except SetupError as error:
            say(f"playing without the {part}: {error}")
    return views


def assemble(
    settings: Settings, store: Store, inputs: list[Input], main_view: Any, extras: list[View]
) -> App:
    """A game at its first screen."""
    if hasattr(main_view, "check"):
        main_view.check()
    session = Session(settings, RecordBook(store), main_view.columns, main_view.lines)
    if settings["splash"]:
        session.show(_load("screens.splash", "Splash")(session))
    else:
        session.show_menu()
    first = [view for view in extras if hasattr(view, "goes_first")]
    rest = [view for view in extras if view not in first]
    return App(session, inputs, first + [main_view, ConsoleView(settings)] + rest, ticks_ms)


def build(wiring: Wiring, problems: list[str], store: Store | None = None) -> App:
    """Connect a whole rig. The display comes first, so that it can show what else is wrong."""
    settings = wiring.settings
    try:
        wiring.view = connect(settings["view"], wiring)
    except SetupError as error:
        problems.append(str(error))
    if problems:
        raise SetupError(problems[0])
    parts = {part for name in settings["INPUT"] for part in INPUTS[name]}
    inputs = [connect(part, wiring) for part in sorted(parts)]
    store = store or _load("hardware.nvm", "connect")(wiring)
    extras = connect_optional(wiring, optional_parts(settings))
    return assemble(settings, store, inputs, wiring.view, extras)


def play(app: App) -> None:
    """Run until interrupted."""
    try:
        while True:
            if not app.step():
                time.sleep(_NAP_SECONDS)
    finally:
        app.close()


def _forget(*modules: str) -> None:
    """Give back the heap of modules whose work is done."""
    for module in modules:
        parent, _, child = ("minesweeper." + module).rpartition(".")
        if sys.modules.pop(parent + "." + child, None):
            delattr(sys.modules[parent], child)


def run(root: str = "") -> None:
    """Play on a CircuitPython board, with the files in `root`."""
    choices = Choices()
    choices.read_file(root + "/settings.toml")
    wiring = Wiring(complete(choices.values, root + "/assets", *identify_board()))
    try:
        play(build(wiring, choices.problems))
    except KeyboardInterrupt:
        say("stopped")
    except Exception as error:
        _load("failure", "halt")(error, wiring.view)
