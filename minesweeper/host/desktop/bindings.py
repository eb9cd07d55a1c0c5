"""What each key does in the window, and the settings that change that."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper import actions
from minesweeper.host.desktop.key_names import KeyNames, label_of
from minesweeper.language import N_, _
from minesweeper.report import SetupError
from minesweeper.settings.entries import PREFIX
from minesweeper.views.traits import Traits


class Command(NamedTuple):
    """Something that a key can do. One with no `action` is for the window itself to do."""

    name: str
    label: str
    keys: str  # Its usual ones.
    action: int = 0
    is_optional: bool = True

    @property
    def setting(self) -> str:
        """The one that gives it other keys."""
        return f"WINDOW_{self.name}_KEY"


_NEW_GAME = actions.RESET | actions.NEW_GAME << actions.PAYLOAD_SHIFT

UP = Command("UP", N_("Up"), "w 8", actions.UP)
DOWN = Command("DOWN", N_("Down"), "s 2", actions.DOWN)
LEFT = Command("LEFT", N_("Left"), "a 4", actions.LEFT)
RIGHT = Command("RIGHT", N_("Right"), "d 6", actions.RIGHT)
REVEAL = Command("REVEAL", N_("Reveal"), "space", actions.REVEAL, is_optional=False)
FLAG = Command("FLAG", N_("Flag"), "f", actions.FLAG, is_optional=False)
PAUSE = Command("PAUSE", N_("Pause"), "r", actions.RESET, is_optional=False)
HINT = Command("HINT", N_("Hint"), "h ?", actions.HINT, is_optional=False)
JUMP = Command("JUMP", N_("Jump"), "tab", actions.JUMP)
NEW_GAME = Command("NEW_GAME", N_("New game"), "f2", _NEW_GAME)
TAKE_BACK = Command("TAKE_BACK", N_("Take a game back"), "u")
REVIEW = Command("REVIEW", N_("Review"), "v")
FLAG_MODE = Command("FLAG_MODE", N_("Flag mode"), "m")
FULL_SCREEN = Command("FULL_SCREEN", N_("Full screen"), "f11")
QUIT = Command("QUIT", N_("Quit"), "q")
SLOWER = Command("SLOWER", N_("Replay: slower"), "-")
FASTER = Command("FASTER", N_("Replay: faster"), "+ =")
ODDS = Command("ODDS", N_("Odds"), "o")
START = Command("START", N_("Replay: start"), "home")
END = Command("END", N_("Replay: end"), "end")
BACK = Command("BACK", "", "", actions.BACK)
COPY, PASTE = Command("COPY", "", ""), Command("PASTE", "", "")  # With Ctrl, and never rebound.
RESULTS = Command("RESULTS", "", "")  # Only a button has this.

COMMANDS = (
    *(REVEAL, FLAG, PAUSE, HINT, ODDS, JUMP, NEW_GAME, TAKE_BACK, REVIEW),
    *(FLAG_MODE, FULL_SCREEN, QUIT, UP, DOWN, LEFT, RIGHT, SLOWER, FASTER, START, END),
)
KEY_SETTINGS = {command.setting: KeyNames(command.is_optional) for command in COMMANDS}

_ARROWS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
# These keep their meaning beside any other keys, unless a setting gives them another.
STANDING = {**_ARROWS, "return": REVEAL, "escape": BACK}


class Bindings:
    """A setting takes the place of its command's usual keys, and may take another command's."""

    def __init__(self, settings: Mapping[str, object]) -> None:
        self.chosen: dict[str, Command] = {}
        self.commands: dict[str, Command] = {}
        for command in COMMANDS:
            keys = settings.get(command.setting)
            if isinstance(keys, tuple):
                for key in keys:
                    self._choose(key, command)
            else:
                self.commands |= dict.fromkeys(command.keys.split(), command)
        self.commands |= STANDING
        self.commands |= self.chosen
        for command in COMMANDS:
            # These two may go without, or settings from before they had U and V would be refused.
            is_needed = command not in (TAKE_BACK, REVIEW) and command.setting not in settings
            if is_needed and not self.labels(command):
                key = command.keys.split()[0]
                raise SetupError(
                    f"{PREFIX}{self.chosen[key].setting} takes {label_of(key)} from"
                    f' "{command.label}", which has no other key; set {PREFIX}{command.setting} too'
                )

    def labels(self, command: Command) -> list[str]:
        """Of its keys: the player's own first, and then an arrow."""
        keys = dict.fromkeys([*self.chosen, *_ARROWS, *self.commands])
        return [_(label_of(key)) for key in keys if self.commands[key] is command]

    def name_in(self, traits: Traits) -> None:
        """Have the footers, the help and the hints speak of these keys."""
        reveal, flag, pause, hint = (self.labels(each)[0] for each in (REVEAL, FLAG, PAUSE, HINT))
        traits.buttons, traits.hint_shortcut = (reveal, flag, pause), _("press {0}").format(hint)

    def _choose(self, key: str, command: Command) -> None:
        other = self.chosen.setdefault(key, command)
        if other is not command:
            raise SetupError(
                f"{PREFIX}{other.setting} and {PREFIX}{command.setting} both have"
                f" {label_of(key)}; give one of them another key"
            )
