"""A page that only says something."""

from __future__ import annotations

from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context


class Message(Dialog):
    """Any button closes it. The footer names `where` that leads."""

    def __init__(self, context: Context, title: str, text: str, where: str = "menu") -> None:
        super().__init__(context, title)
        self._text = text
        self.footer = f"{self.traits.buttons[0]}: {where}"

    def build(self) -> None:
        self.add_text(self._text)
