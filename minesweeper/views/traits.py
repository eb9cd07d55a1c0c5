"""What screens and views may know of the rig that they are on."""

from __future__ import annotations

from minesweeper.levels import BEGINNER, EXPERT, FIRST_ADDED, INTERMEDIATE, LEVELS, STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from minesweeper.scene import Screen


class Traits:
    """A rig's row gives the arguments. Its inputs and its view fill in the rest."""

    def __init__(
        self,
        *,
        levels: tuple[int, ...] = (),
        buttons: tuple[str, str, str] = ("REVEAL", "FLAG", "RESET"),
        splash: bool = False,
        cap_flags: bool = False,
        arcade: bool = False,
        mono: bool = False,
        narrate: bool = False,
    ) -> None:
        self._levels = levels + (BEGINNER, INTERMEDIATE, EXPERT, STANDARD)
        self.buttons = buttons  # What the player calls REVEAL, FLAG and RESET.
        self.splash = splash
        self.cap_flags = cap_flags
        self.arcade = arcade  # GAME OVER blinks, and any press plays again.
        self.mono = mono
        self.narrate = narrate  # Hints and results also go to the console.
        self.points = False  # Whether there is a mouse or a touch screen.
        self.touch = False  # Whether that is a finger, which needs large targets.
        self.tile_size = 0  # As the maker chose it.
        self.zooms = False  # Whether the last board shown has small tiles, unless it is zoomed.
        self.sounds = False  # Whether there is a speaker.
        # Whether a board of these rows and columns is shown turned.
        self.turns: Callable[[int, int], bool] | None = None
        self.dim: Callable[[int], None] | None = None  # Sets the backlight, in per cent.
        self.busy: Callable[[], None] = lambda: None  # Shows that the loop is about to be held up.
        self.poll: Callable[[], None] = lambda: None  # For a view to call while it holds it up.
        self.doubles = True  # Whether a large display has doubled text. A window zooms instead.
        # A computer's own pages, by label. In the menu they take the place of Diagnostics.
        self.pages: Sequence[tuple[str, Callable[[], Screen]]] = ()
        self.leave: Callable[[], object] | None = None  # Returns to the launcher, if there is one.
        self.hint_shortcut = ""  # Such as "press H".
        self.keys = False  # Whether the buttons are a keyboard's.
        self.columns = self.lines = 0  # How much of a page shows at once.
        self.guard_ms = 600  # For this long, a finished board takes no press but RESET.
        self.max_cells = 1100

    @property
    def levels(self) -> tuple[int, ...]:
        """Those in the menu: the rig's own, the usual four, and the added ones."""
        return self._levels + tuple(range(FIRST_ADDED, len(LEVELS)))
