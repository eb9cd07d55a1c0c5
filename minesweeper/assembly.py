"""Builds a game from a rig's parts. The only place that wires them together."""

from __future__ import annotations

from minesweeper.app import App
from minesweeper.clock import ticks_ms
from minesweeper.hardware.wiring import Wiring, identify_board
from minesweeper.modules import load
from minesweeper.records.book import RecordBook
from minesweeper.report import SetupError, say
from minesweeper.rigs import PARTS, complete, input_parts, optional_parts
from minesweeper.screens.session import Session
from minesweeper.settings import Choices
from minesweeper.views.console import ConsoleView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.interfaces import Input, Settings, Store, View


def connect(part: str, wiring: Wiring) -> Any:
    """The view or input for one part. Only now are its code and its driver imported."""
    hardware, module, name = PARTS[part]
    try:
        device = load("hardware." + hardware, "connect")(wiring)
        return load(module, name)(device, wiring.settings)
    except (ImportError, NotImplementedError) as error:
        raise SetupError(load("failure", "describe_missing")(error, part)) from None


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
    if hasattr(main_view, "display"):
        load("views.panel.sheet_check", "check_sheets")(settings["assets"], settings["mono"])
    session = Session(settings, RecordBook(store), main_view.columns, main_view.lines)
    if session.book.locked:
        say("the records are from a newer version and will not change; upgrade, or clear them")
    if settings["splash"]:
        session.show(load("screens.splash", "Splash")(session))
    else:
        session.show_menu()
    if settings["narrate"]:
        extras = extras + [load("views.narrator", "NarratorView")()]
    first = [view for view in extras if hasattr(view, "goes_first")]
    rest = [view for view in extras if view not in first]
    return App(session, inputs, first + [main_view, ConsoleView()] + rest, ticks_ms)


def build(wiring: Wiring, problems: list[str], store: Store | None = None) -> App:
    """Connect a whole rig. The display comes first, so that it can show what else is wrong."""
    settings = wiring.settings
    try:
        wiring.view = connect(settings["view"], wiring)
    except SetupError as error:
        problems.append(str(error))
    if problems:
        raise SetupError(problems[0])
    inputs = [connect(part, wiring) for part in input_parts(settings)]
    store = store or load("hardware.nvm", "connect")(wiring)
    extras = connect_optional(wiring, optional_parts(settings))
    return assemble(settings, store, inputs, wiring.view, extras)


def read_wiring(root: str) -> tuple[Wiring, list[str]]:
    """This board's wiring by the settings file in `root`, and what is wrong with that file."""
    choices = Choices()
    choices.read_file(root + "/settings.toml")
    return Wiring(complete(choices.values, root + "/assets", *identify_board())), choices.problems
