"""What the player is told, or asked, when the records were not as the game had left them."""

from __future__ import annotations

from minesweeper.language import N_, _
from minesweeper.records.flash import FlashStore
from minesweeper.screens.questions import Confirm, Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context

_RESTORED = N_(
    "The records were damaged or erased, perhaps by a power cut. They are back from the spare"
    " copy, but your latest games may be missing."
)
_NO_ROOM = N_(
    "Another program's data fills this board's nvm. While it is there, no records or games can"
    " be saved."
)


def records_news(context: Context) -> Screen:
    """The page. The news lasts until it has been made, as that may take two tries."""
    book = context.scores.book
    page = EraseOtherData(context) if book.unread else Message(context, _("Records"), _(_RESTORED))
    book.store.has_news = False
    return page


class EraseOtherData(Confirm):
    """Asks before the game takes nvm that is not its own."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Erase other data?"), _("Keep it"), _("Erase it"))

    def build(self) -> None:
        self.add(self._no, "", self.back)
        self.add(self._yes, _("for good"), self._erase)
        self.add("")
        self.add_text(_(_NO_ROOM))

    def _erase(self) -> None:
        store = self.context.scores.book.store
        assert isinstance(store, FlashStore)
        store.takes_all = True
        self.context.scores.write(everything=True)
        self.back()
