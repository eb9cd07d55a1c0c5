"""Builds a game from a rig's parts. The only place that wires them together."""

from __future__ import annotations

from minesweeper import memory
from minesweeper.clock import ticks_ms
from minesweeper.hardware.wiring import Wiring, identify_board
from minesweeper.memory import startup
from minesweeper.report import SetupError, say
from minesweeper.rig.parts import PIXELS
from minesweeper.rig.rigs import (
    complete,
    extras_of,
    inputs_of,
    parts_of,
    pins_of,
    rig_of,
    traits_of,
    unplaced_pins,
)
from minesweeper.settings import PRESET, Choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from busdisplay import BusDisplay
    from busio import SPI

    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import (
        Input,
        MainView,
        NumberKey,
        Rigging,
        Settings,
        Store,
        SwitchKey,
        View,
    )
    from minesweeper.loop.app import App
    from minesweeper.views.traits import Traits

    Connected = TypeVar("Connected")


def rigging_of(
    settings: Settings, traits: Traits, controls: Controls, store: Store, main_view: MainView
) -> Rigging:
    """A rig with no input and no extra yet."""
    from minesweeper.actions import ActionQueue
    from minesweeper.views.console import ConsoleView

    traits.columns, traits.lines = main_view.columns, main_view.lines
    switches: tuple[SwitchKey, ...] = (
        "STICK_SWAP",
        "STICK_INVERT_X",
        "STICK_INVERT_Y",
        "TOUCH_SWAP",
    )
    edges: tuple[NumberKey, ...] = ("TOUCH_LEFT", "TOUCH_RIGHT", "TOUCH_TOP", "TOUCH_BOTTOM")
    controls.pinned = [settings.get(key) for key in switches]
    controls.pinned += [settings.get(key) for key in edges]
    views: list[View] = [main_view, ConsoleView()]
    if traits.narrate:
        from minesweeper.views.narrator import NarratorView

        views.append(NarratorView())
    return {
        "settings": settings,
        "traits": traits,
        "controls": controls,
        "queue": ActionQueue(),
        "store": store,
        "clock": ticks_ms,
        "main_view": main_view,
        "inputs": [],
        "views": views,
    }


def connect(wiring: Wiring, problems: list[str], store: Store | None = None) -> Rigging:
    """Connect a whole rig. The display comes first, so that it can show what else is wrong."""
    settings, rig = wiring.settings, rig_of(wiring.settings)
    wiring.declared, wiring.size = pins_of(settings), rig.size(settings)
    wiring.unplaced = unplaced_pins(settings)
    wiring.traits = traits_of(settings)
    try:
        view = wiring.view = _connect(settings["RIG"], rig.connect, wiring)
        if rig.shows == PIXELS:
            startup.shrink_terminal()
    except SetupError as error:
        problems.append(str(error))
    memory.hold(0)
    if problems:
        raise SetupError(problems[0])
    store = store or memory.briefly(_nvm, wiring)
    rigging = rigging_of(settings, wiring.traits, wiring.controls, store, view)
    memory.hold(0)
    check_files(settings, wiring.traits)
    rigging["inputs"] = _connect_inputs(wiring)
    _connect_extras(wiring, rigging["views"])
    memory.let_go(0)
    if rig.shows == PIXELS:  # The others need less, and a console line will do for them.
        startup.check_room()
    return rigging


def build(wiring: Wiring, problems: list[str], store: Store | None = None) -> App:
    """A whole game in one step, for a computer."""
    from minesweeper.loop.app import App

    return App(connect(wiring, problems, store))


def check_files(settings: Settings, traits: Traits) -> None:
    """Raise SetupError now for a sprite sheet that a later screen would miss."""
    if rig_of(settings).shows == PIXELS:
        from minesweeper.rig.sheet_check import check_sheets

        check_sheets(settings["assets"], traits.mono)


def read_wiring(root: str, display: BusDisplay | None = None) -> tuple[Wiring, list[str]]:
    """This board's wiring by the settings file in `root`, and what is wrong with that file."""
    choices = Choices()
    choices.read_file(root + "/" + PRESET)
    choices.read_file(root + "/settings.toml")
    for remark in choices.remarks:
        say(remark)
    settings = complete(choices.values, root + "/assets", *identify_board())
    if display is not None:  # It takes the place of the rig's own, and the inputs stay.
        choices.values.update({"RIG": "builtin", "INPUT": settings["INPUT"]})
        settings = complete(choices.values, root + "/assets", *identify_board())
    wiring = Wiring(settings)
    wiring.display = display
    return wiring, choices.problems


def connect_drive(
    root: str, displays: list[MainView], display: BusDisplay | None, spi: SPI | None
) -> Rigging:
    """The rig of the drive at `root`. Even if that fails, `displays` gains one that works."""
    wiring, problems = memory.briefly(read_wiring, root, display)
    wiring.spi_bus = spi
    try:
        return connect(wiring, problems)
    finally:
        if wiring.view:
            displays.append(wiring.view)


def _connect(name: str, opener: Callable[[Wiring], Connected], wiring: Wiring) -> Connected:
    try:
        return opener(wiring)
    except (ImportError, RuntimeError, ValueError) as error:
        from minesweeper.hardware.faults import cannot_load

        root = wiring.settings["assets"].rpartition("/")[0]
        libraries = [each for part in parts_of(wiring.settings) for each in part.libraries]
        if cause := cannot_load(error, name, root, libraries):
            raise SetupError(cause) from None
        raise


def _nvm(wiring: Wiring) -> Store:
    from minesweeper.hardware import nvm

    return nvm.connect(wiring)


def _connect_inputs(wiring: Wiring) -> list[Input]:
    devices, connected = [], []
    for name, row in inputs_of(wiring.settings):
        for opener in row.connect:
            if opener not in connected:  # Two rows may share one scanner of buttons.
                connected.append(opener)
                devices.append(_connect(name, opener, wiring))
    return devices


def _connect_extras(wiring: Wiring, views: list[View]) -> None:
    """A game can do without these, so one that fails costs a warning."""
    for extra in extras_of(wiring.settings):
        try:
            view = _connect(extra.name, extra.connect, wiring)
        except SetupError as error:
            say(f"playing without the {extra.name}: {error}")
        else:
            views.insert(0 if extra.goes_first else len(views), view)
