"""The switches that the player can set on the device."""

from __future__ import annotations

from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.session import Session

_SWITCHES = (
    ("No guessing", "NO_GUESS"),
    ("Cursor wrap", "WRAP"),
    ("Colour-blind", "COLOR_BLIND"),
    ("Dark theme", "DARK"),
    ("Mute", "MUTE"),
)


class Options(Dialog):
    """Changes show at once, and are stored on leaving at the latest."""

    def __init__(self, session: Session) -> None:
        self._changed = False
        super().__init__(session, "Options")

    def build(self) -> None:
        for label, name in _SWITCHES:
            self._add_switch(label, name)

    def back(self) -> None:
        if self._changed:
            self.session.write_records(everything=True)
        super().back()

    def _add_switch(self, label: str, name: str) -> None:
        def toggle(_: int) -> None:
            self.session.toggle(name)
            self._changed = True

        self.add_stepper(label, "on " if self.session.option(name) else "off", toggle)
