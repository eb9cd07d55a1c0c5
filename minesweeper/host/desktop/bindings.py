"""What each key does in the window, and the settings that change that."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper import actions
from minesweeper.host.desktop.key_names import KeyNames, label_of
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

UP = Command("UP", "Up", "w 8", actions.UP)
DOWN = Command("DOWN", "Down", "s 2", actions.DOWN)
LEFT = Command("LEFT", "Left", "a 4", actions.LEFT)
RIGHT = Command("RIGHT", "Right", "d 6", actions.RIGHT)
REVEAL = Command("REVEAL", "Reveal", "space", actions.REVEAL, is_optional=False)
FLAG = Command("FLAG", "Flag", "f", actions.FLAG, is_optional=False)
PAUSE = Command("PAUSE", "Pause", "r", actions.RESET, is_optional=False)
HINT = Command("HINT", "Hint", "h ?", actions.HINT, is_optional=False)
JUMP = Command("JUMP", "Jump", "tab", actions.JUMP)
NEW_GAME = Command("NEW_GAME", "New game", "f2", _NEW_GAME)
FLAG_MODE = Command("FLAG_MODE", "Flag mode", "m")
FULL_SCREEN = Command("FULL_SCREEN", "Full screen", "f11")
QUIT = Command("QUIT", "Quit", "q")
SLOWER = Command("SLOWER", "Replay: slower", "-")
FASTER = Command("FASTER", "Replay: faster", "+ =")
ODDS = Command("ODDS", "Replay: odds", "o")
START = Command("START", "Replay: start", "home")
END = Command("END", "Replay: end", "end")
BACK = Command("BACK", "Back", "", actions.BACK)

COMMANDS = (
    *(REVEAL, FLAG, PAUSE, HINT, JUMP, NEW_GAME, FLAG_MODE, FULL_SCREEN, QUIT),
    *(UP, DOWN, LEFT, RIGHT, SLOWER, FASTER, ODDS, START, END),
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
            if command.setting not in settings and not self.labels(command):
                key = command.keys.split()[0]
                raise SetupError(
                    f"{PREFIX}{self.chosen[key].setting} takes {label_of(key)} from"
                    f' "{command.label}", which has no other key; set {PREFIX}{command.setting} too'
                )

    def labels(self, command: Command) -> list[str]:
        """Of its keys: the player's own first, and then an arrow."""
        keys = dict.fromkeys([*self.chosen, *_ARROWS, *self.commands])
        return [label_of(key) for key in keys if self.commands[key] is command]

    def name_in(self, traits: Traits) -> None:
        """Have the footers, the help and the hints speak of these keys."""
        reveal, flag, pause, hint = (self.labels(each)[0] for each in (REVEAL, FLAG, PAUSE, HINT))
        traits.buttons, traits.hint_shortcut = (reveal, flag, pause), "press " + hint

    def _choose(self, key: str, command: Command) -> None:
        other = self.chosen.setdefault(key, command)
        if other is not command:
            raise SetupError(
                f"{PREFIX}{other.setting} and {PREFIX}{command.setting} both have"
                f" {label_of(key)}; give one of them another key"
            )
