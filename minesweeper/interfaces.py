"""What an input, a view and a store must offer. Only type checkers read this."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from minesweeper.actions import ActionQueue
    from minesweeper.screens.screen import Screen

    Settings = dict[str, Any]
    Items = dict[int, bytes]

    class Input(Protocol):
        """Turns one device into actions."""

        def poll(self, queue: ActionQueue, now: int) -> None:
            """Queue what has happened since the last call, without waiting."""

    class Scene(Protocol):
        """All that a view may read: a session, or a watched game."""

        @property
        def screen(self) -> Screen:
            """The board or page to show."""

        @property
        def events(self) -> Sequence[str]:
            """What happened in this pass, such as "flag" or "won"."""

        def option(self, name: str) -> bool:
            """Whether a player's option is on."""

    class View(Protocol):
        """Shows a scene its own way."""

        def update(self, scene: Scene, now: int) -> bool:
            """Catch up for a few milliseconds. True if there may be more to do."""

        def close(self) -> None:
            """Leave the device as the next program would want it."""

    class Store(Protocol):
        """Keeps numbered items through a power cut. An empty item counts as absent."""

        cheap: bool  # Whether a write is light enough to follow every game.
        newer: bool  # Whether a later version's data is there; known after `load`.

        def load(self) -> Items:
            """Everything that is stored and intact."""

        def save(self, items: Items, changed: set[int]) -> None:
            """Store the `changed` items, all or none. May merge others' changes into `items`."""

        def tidy(self, items: Items) -> None:
            """Do now whatever a later `save` could not do safely."""
