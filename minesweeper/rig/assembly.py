"""Builds a game from a rig's parts. The only place that wires them together."""

from __future__ import annotations

from minesweeper import memory
from minesweeper.clock import ticks_ms
from minesweeper.hardware.wiring import Wiring, identify_board
from minesweeper.inputs.controls import Controls
from minesweeper.language import _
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
from minesweeper.views.traits import Traits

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
        Settings,
        Store,
        SwitchKey,
        View,
    )
    from minesweeper.loop.app import Rigging
    from minesweeper.views.panel import PanelView
    from minesweeper.views.traits import Traits

    Connected = TypeVar("Connected")

_FOR_SETTINGS = (
    "minesweeper.rig.keys",
    "minesweeper.rig.unused",
    "minesweeper.settings",
)


class Workbench(Wiring):
    """The pins and buses, and what the parts that are connected so far offer to the next."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.controls = Controls()
        self.traits = Traits()
        self.view: MainView | None = None  # The view that the player looks at, once it works.

    def panel(self, part: str) -> PanelView:
        """The main view, for a part that points at it."""
        from minesweeper.views.panel import PanelView

        if not isinstance(self.view, PanelView):
            raise SetupError(f"this rig has no panel for a {part}; change MINESWEEPER_INPUT")
        return self.view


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
    views: list[View] = [main_view, ConsoleView(memory.free)]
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


def connect(bench: Workbench, problems: list[str], store: Store | None = None) -> Rigging:
    """Connect a whole rig. The display comes first, so that it can show what else is wrong."""
    settings, rig = bench.settings, rig_of(bench.settings)
    bench.declared, bench.size = pins_of(settings), rig.size(settings)
    bench.unplaced = unplaced_pins(settings)
    bench.traits = traits_of(settings)
    if settings["chosen"] and not problems:
        _tell_of_unused(bench, store)
    # This leaves even a tiny heap room for a display, to show its error page.
    memory.forget(_FOR_SETTINGS)
    try:
        view = bench.view = _connect(settings["RIG"], rig.connect, bench)
    except SetupError as error:
        problems.append(str(error))
    if problems:
        raise SetupError(problems[0])
    bench.traits.busy()
    store = store or _nvm(bench)
    rigging = rigging_of(settings, bench.traits, bench.controls, store, view)
    bench.traits.busy()
    check_files(settings, bench.traits)
    bench.traits.busy()
    rigging["inputs"] = _connect_inputs(bench)
    _connect_extras(bench, rigging["views"])
    bench.traits.busy()
    return rigging


def check_files(settings: Settings, traits: Traits) -> None:
    """Raise SetupError now for a sprite sheet that a later screen would miss."""
    if rig_of(settings).shows == PIXELS:
        from minesweeper.rig.sheet_check import check_sheets

        check_sheets(settings["assets"], traits.mono)


def read_wiring(root: str, display: BusDisplay | None = None) -> tuple[Workbench, list[str]]:
    """This board's wiring by the settings file in `root`, and what is wrong with that file."""
    from minesweeper.rig.keys import KEYS
    from minesweeper.settings import PRESET, Choices

    choices = Choices(KEYS)
    choices.read_file(root + "/" + PRESET)
    choices.read_file(root + "/settings.toml")
    for remark in choices.remarks:
        say(remark)
    settings = complete(choices.values, root + "/assets", *identify_board())
    if display is not None:  # The given display replaces the rig's, and the inputs stay.
        choices.values.update({"RIG": "builtin", "INPUT": settings["INPUT"]})
        settings = complete(choices.values, root + "/assets", *identify_board())
    bench = Workbench(settings)
    bench.display = display
    return bench, choices.problems


def connect_drive(
    root: str,
    displays: list[MainView],
    display: BusDisplay | None,
    spi: SPI | None,
    views: object,
    inputs: object,
) -> Rigging:
    """Connect the rig set up in `root`, and then the `views` and `inputs` that code.py has.

    A display that works joins `displays`, even on failure.
    """
    leave = None
    if root:
        from minesweeper.rig.launcher import move_into

        leave = move_into(root)
    bench, problems = read_wiring(root, display)
    bench.spi_bus = spi
    # Translators: Give your language's code, which is its file's name.
    wanted, spoken = bench.settings.get("LANGUAGE"), _("en")
    if wanted and wanted != spoken:
        say(f"MINESWEEPER_LANGUAGE is {wanted}, but this copy is in {spoken}; deploy again")
    try:
        rigging = connect(bench, problems)
        rigging["traits"].leave = leave
        if views or inputs:
            from minesweeper.making import views_for

            rigging["views"] += views_for(views, inputs)
        return rigging
    finally:
        if bench.view:
            displays.append(bench.view)


def _connect(name: str, opener: Callable[[Workbench], Connected], bench: Workbench) -> Connected:
    try:
        return opener(bench)
    except (ImportError, RuntimeError, ValueError) as error:
        from minesweeper.hardware.faults import cannot_load

        root = bench.settings["assets"].rpartition("/")[0]
        libraries = [each for part in parts_of(bench.settings) for each in part.libraries]
        if cause := cannot_load(error, name, root, libraries):
            raise SetupError(cause) from None
        raise


def _tell_of_unused(bench: Workbench, store: Store | None) -> None:
    from minesweeper.rig.keys import PLAY_KEYS

    if all(key in PLAY_KEYS for key in bench.settings["chosen"]):
        return
    from minesweeper.rig import unused

    has_own_spi = bench.spi_bus is not None
    unused.say_ignored(unused.reasons_for_unused(bench.settings, store is None, has_own_spi))


def _nvm(bench: Workbench) -> Store:
    from minesweeper.hardware import nvm

    return nvm.connect(bench)


def _connect_inputs(bench: Workbench) -> list[Input]:
    devices, connected = [], []
    for name, row in inputs_of(bench.settings):
        for opener in row.connect:
            if opener not in connected:  # Two rows may share one scanner of buttons.
                connected.append(opener)
                devices.append(_connect(name, opener, bench))
    return devices


def _connect_extras(bench: Workbench, views: list[View]) -> None:
    """A game can do without the extras, so one that fails only prints a warning."""
    for extra in extras_of(bench.settings):
        try:
            view = _connect(extra.name, extra.connect, bench)
        except SetupError as error:
            say(f"playing without the {extra.name}: {error}")
        else:
            views.insert(0 if extra.goes_first else len(views), view)
