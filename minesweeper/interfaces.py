"""What an input, a view, a store and the settings offer.

The game never loads this. A maker may, for `View` and `Input`; the rest is for type checkers.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Literal, Protocol, overload

    from keypad import Event as KeyEvent
    from keypad import Keys, ShiftRegisterKeys

    from minesweeper.actions import ActionQueue
    from minesweeper.scene import Screen

Protocol = object  # type: ignore[assignment]  # noqa: F811  A board has no `typing`.


class Input(Protocol):
    """Turns one device into actions."""

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue what has happened since the last call, without waiting."""
        raise NotImplementedError(f"{type(self).__name__} needs a method poll(self, queue, now)")


class View(Protocol):
    """Shows a scene its own way."""

    def update(self, scene: Scene, now: int) -> object:
        """Catch up for a few milliseconds. The game's own return True if there is more to do."""
        raise NotImplementedError(f"{type(self).__name__} needs a method update(self, scene, now)")

    def close(self) -> None:
        """Leave the device as the next program would want it."""


if TYPE_CHECKING:
    Items = dict[int, bytes]
    Scanner = Keys | ShiftRegisterKeys
    # A scanner, an event for it to fill, and each key's button.
    Keypad = tuple[Scanner, KeyEvent, list[int]]
    Level = tuple[str, int, int, int]  # Its name, rows, columns and mines.
    Point = tuple[int, int]
    Glass = Callable[[], Point | None]  # The two readings under a finger, from 0 to 4095.

    # fmt: off
    Event = Literal[
        "ready", "start", "reveal", "flag", "hint", "won", "lost", "counted", "new best", "saved",
    ]
    Option = Literal[
        "NO_GUESS", "WRAP", "COLOR_BLIND", "DARK", "MUTE", "FLAG_CHORD", "JUMP", "QUESTION_MARKS",
        "ZOOM",
    ]
    OptionKey = Option | Literal["LOGIC", "BACKLIGHT"]
    SwitchKey = Option | Literal[
        "SPECTATOR", "STICK_SWAP", "STICK_INVERT_X", "STICK_INVERT_Y", "PANEL_BGR", "PANEL_INVERT",
        "PANEL_MONO", "BUTTONS_ACTIVE_HIGH", "TOUCH_SWAP",
    ]
    NumberKey = Literal[
        "SEED", "IDLE_MINUTES", "SPI_RATE", "BRIGHTNESS", "VOICE_VOLUME", "OLED_ADDRESS",
        "OLED_HEIGHT", "TERMINAL_BAUD", "TERMINAL_ROWS", "NVM_START", "NVM_SIZE", "ROTATION",
        "PANEL_WIDTH", "PANEL_HEIGHT", "PANEL_COLSTART", "PANEL_ROWSTART", "TILE_SIZE",
        "TOUCH_LEFT", "TOUCH_RIGHT", "TOUCH_TOP", "TOUCH_BOTTOM",
    ]
    WordKey = Literal["RIG", "MATRIX_WIRING", "PROGRESS", "TERMINAL", "LOGIC", "LANGUAGE"]
    PinKey = Literal[
        "SCK_PIN", "MOSI_PIN", "MISO_PIN", "SDA_PIN", "SCL_PIN",
        "CS_PIN", "DC_PIN", "PANEL_RESET_PIN", "BACKLIGHT_PIN",
        "STICK_X_PIN", "STICK_Y_PIN", "STICK_BUTTON_PIN", "ADC_CS_PIN",
        "REVEAL_PIN", "FLAG_PIN", "RESET_PIN", "UP_PIN", "DOWN_PIN", "LEFT_PIN", "RIGHT_PIN",
        "MATRIX_PIN", "PROGRESS_PIN", "LED_RED_PIN", "LED_GREEN_PIN", "LED_BLUE_PIN",
        "TERMINAL_TX_PIN", "TERMINAL_RX_PIN", "PIEZO_PIN", "VOICE_PIN",
        "TOUCH_CS_PIN", "TOUCH_SCK_PIN", "TOUCH_MOSI_PIN", "TOUCH_MISO_PIN",
    ]
    # fmt: on
    Key = SwitchKey | NumberKey | WordKey | PinKey | Literal["INPUT", "LEVELS"]
    # A board's row may also have its "names" for the buttons, and say that its touch is "aligned".
    Defaults = dict[Key | Literal["names", "aligned"], object]
    Pins = dict[PinKey, str | None]  # Each pin setting, with its default pin on a Pico.

    class Settings(Protocol):
        """The settings dict. A TypedDict would let `get` take a misspelt key."""

        @overload
        def get(self, key: SwitchKey | Literal["aligned"]) -> bool | None: ...
        @overload
        def get(self, key: NumberKey) -> int | None: ...
        @overload
        def get(self, key: WordKey | PinKey) -> str | None: ...
        @overload
        def get(self, key: OptionKey) -> bool | str | None: ...
        @overload
        def get(self, key: Literal["names"]) -> tuple[str, str, str] | None: ...
        @overload
        def get(self, key: Literal["LEVELS"]) -> tuple[Level, ...] | None: ...
        @overload
        def __getitem__(self, key: Literal["RIG", "assets"]) -> str: ...
        @overload
        def __getitem__(self, key: Literal["INPUT"]) -> tuple[str, ...]: ...
        @overload
        def __getitem__(self, key: Literal["chosen"]) -> list[str]: ...  # The keys the maker set.
        @overload
        def __getitem__(self, key: Literal["IDLE_MINUTES", "SPI_RATE"]) -> int: ...
        def __contains__(self, key: Key) -> bool: ...

    class Scene(Protocol):
        """All that a view may read: the game, or a watched one."""

        @property
        def screen(self) -> Screen:
            """The board or page to show."""

        @property
        def events(self) -> Sequence[Event]:
            """What happened in this pass. events.py names each."""

        def option(self, name: Option) -> bool:
            """Whether a player's option is on."""

    class MainView(View, Protocol):
        """The view that the player looks at."""

        columns: int  # How much of a page it shows at once.
        lines: int
        is_console: bool  # Whether console lines appear on it anyway.

        def drop_picture(self) -> None:
            """Free whatever the view can make again, as the heap has run out."""

    class Store(Protocol):
        """Keeps numbered items through a power cut. An empty item counts as absent."""

        cheap: bool  # Whether a write is light enough to follow every game.
        newer: bool  # Whether a later version's data is there; known after `load`.
        has_news: bool  # Whether `load` found something that the player has yet to be told.

        def load(self) -> Items:
            """Everything that is stored and intact."""

        def save(self, items: Items, changed: Items) -> None:
            """Store all the `changed` items or none. May merge others' changes into `items`.

            `changed` has the value that each of them had before.
            """

        def tidy(self, items: Items, cells: int) -> None:
            """Do now what saving a game of this many cells could not do safely later."""

    class Nvm(Protocol):
        """A chip's flash. Each assignment is one write."""

        def __len__(self) -> int: ...
        def __getitem__(self, where: slice) -> bytearray: ...
        def __setitem__(self, where: slice, data: bytes | memoryview) -> None: ...

    class Lamps(Protocol):
        """An 8x8 matrix."""

        def show(self, colors: list[int]) -> None:
            """Set all 64 lamps, row by row."""

    class Reading(Protocol):
        """One axis of a stick."""

        @property
        def value(self) -> int: ...

    Axes = tuple[Reading, Reading, int]  # A stick's two axes, and their reading at full travel.

    class Surface(Protocol):
        """What is under a finger. Points are the display's, and the results are actions."""

        def land(self, x: int, y: int) -> None: ...
        def aim(self, x: int, y: int) -> list[int]: ...
        def act(self, long: bool, sure: bool) -> list[int]: ...
        def drag(self, x: int, y: int) -> list[int]: ...

    class Terminal(Protocol):
        """Text out and keys in."""

        rows: int
        columns: int
        is_console: bool

        @property
        def connected(self) -> bool:
            """Whether anyone is looking."""

        def write(self, text: str) -> None:
            """Send text."""

        def read(self) -> int:
            """The next byte typed, or -1."""
