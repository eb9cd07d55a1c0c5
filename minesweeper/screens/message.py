"""A page that only says something."""

from __future__ import annotations

from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.session import Session


class Message(Dialog):
    """Any button leads to the menu."""

    def __init__(self, session: Session, title: str, text: str) -> None:
        self._text = text
        super().__init__(session, title)
        self.footer = f"{session.buttons[0]}: menu"

    def build(self) -> None:
        self.add_text(self._text)
