"""From what the maker chose to a whole rig: its settings, its parts and its traits."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.rig.controllers import INPUTS
from minesweeper.rig.displays import RIGS
from minesweeper.rig.extras import EXTRAS
from minesweeper.rig.parts import FINGER, SPI

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from minesweeper.interfaces import PinKey, Settings
    from minesweeper.rig.parts import Controller, Extra, Part, Rig
    from minesweeper.views.traits import Traits


def all_parts() -> list[Part]:
    """Every row of every table."""
    parts: list[Part] = list(RIGS.values())
    parts.extend(INPUTS.values())
    parts.extend(EXTRAS)
    return parts


def complete(
    chosen: Mapping[str, object],
    assets: str,
    board: str = "raspberry_pi_pico",
    has_screen: bool = False,
) -> Settings:
    """What the maker `chosen` over the board's defaults, over the rig's.

    The parts' own pins are a Pico's. On another board they could be wired to anything.
    """
    like_a_pico = board.startswith("raspberry_pi_pico")
    if not like_a_pico:
        from minesweeper.rig import boards

        like_a_pico, has_screen = (
            board in boards.PICO_CLONES,
            has_screen or board in boards.WITH_DVI,
        )
    name = str(chosen.get("RIG") or ("builtin" if has_screen else "ili9341"))
    rig = RIGS[name]
    values: dict[str, object] = {"IDLE_MINUTES": 5, "ROTATION": 90, "SPI_RATE": 24_000_000}
    settings: Settings = values  # type: ignore[assignment]
    values.update(rig.settings.items())
    values.update(chosen)
    values["RIG"], values["assets"] = name, assets
    values["chosen"] = [key for key in chosen if chosen[key] is not None]
    if like_a_pico:
        for part in all_parts():
            values.update((key, pin) for key, pin in part.pins.items() if pin)
        values.update(rig.pico_settings.items())
    else:
        values.update(boards.defaults_of(board, settings).items())
    values.update(chosen)
    if rig.bus == SPI and "ROTATION" not in chosen:
        width, height = rig.size(settings)
        is_turned = (width > height) != (rig.chip[0] > rig.chip[1])
        if width != height and is_turned != bool((settings.get("ROTATION") or 0) % 180):
            values["PANEL_WIDTH"], values["PANEL_HEIGHT"] = width, height
            values["ROTATION"] = 90 if is_turned else 0  # So that the given size fits the chip.
    return settings


def rig_of(settings: Settings) -> Rig:
    """The display's row."""
    return RIGS[settings["RIG"]]


def inputs_of(settings: Settings) -> list[tuple[str, Controller]]:
    """The inputs' names and rows."""
    return [(name, INPUTS[name]) for name in settings["INPUT"]]


def extras_of(settings: Settings) -> list[Extra]:
    """The rows of the extras that the settings ask for."""
    return [
        extra
        for extra in EXTRAS
        if (value := settings.get(extra.key)) and extra.value in (None, value)
    ]


def parts_of(settings: Settings) -> list[Part]:
    """All of those, with the display first."""
    parts: list[Part] = [rig_of(settings)]
    parts.extend(row for _name, row in inputs_of(settings))
    parts.extend(extras_of(settings))
    return parts


def pins_of(settings: Settings) -> set[PinKey]:
    """The pin settings that this rig's parts declare."""
    return {key for part in parts_of(settings) for key in part.pins}


def unplaced_pins(settings: Settings) -> list[PinKey]:
    """Those of the display and the inputs that are unset, though a Pico would have them."""
    rows: list[Part] = [rig_of(settings)]
    rows.extend(row for _name, row in inputs_of(settings))
    wanted = {key for row in rows for key, pin in row.pins.items() if pin}
    return sorted(key for key in wanted if key not in settings)


def traits_of(settings: Settings) -> Traits:
    """The rig's traits. The first input names the buttons."""
    traits, inputs = rig_of(settings).traits(), [row for _name, row in inputs_of(settings)]
    traits.points = any(row.points for row in inputs)
    traits.touch = any(row.points == FINGER for row in inputs)
    traits.tile_size = settings.get("TILE_SIZE") or 0
    names = inputs[0].names or settings.get("names") or traits.buttons
    reveal, flag, reset = traits.buttons = (_(names[0]), _(names[1]), _(names[2]))
    if inputs[0].hint_key:
        traits.keys = True
        traits.hint_shortcut = _("press {0}").format(inputs[0].hint_key)
    if "RESET_PIN" in inputs[0].pins:
        if settings.get("RESET_PIN"):
            traits.hint_shortcut = _("hold {0}").format(reset)
        else:
            traits.buttons = (reveal, flag, _("Long {0}").format(flag))
    return traits
