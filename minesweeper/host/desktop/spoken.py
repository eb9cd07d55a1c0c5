"""`--plain` in words, for a screen reader."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING

from minesweeper.game.cells import MINE, MISTAKE, REVEALED
from minesweeper.inputs.keys import Keys
from minesweeper.language import N_, _, ngettext
from minesweeper.report import printable
from minesweeper.scene import BARS, CHART, UNKNOWN_RISK, Board, Page, Screen
from minesweeper.views import tiles
from minesweeper.views.terminal.plain import PlainView

if TYPE_CHECKING:
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import Scene, Terminal

_SEEN = MINE | REVEALED
_WORDS = {
    0: N_("empty"),
    tiles.COVERED: N_("covered"),
    tiles.FLAG: N_("flag"),
    tiles.MINE_SHOWN: N_("mine"),
    tiles.MINE_HIT: N_("exploded mine"),
    tiles.WRONG_FLAG: N_("wrong flag"),
    tiles.PROVED_SAFE: N_("covered and ticked"),
    tiles.GHOST_FLAG: N_("marked mine"),
    tiles.PROVED_FLAG: N_("flagged marked mine"),
    tiles.SHADED: N_("covered and striped"),
    tiles.QUESTION: N_("question mark"),
}
_WAYS = (
    *(N_("Above left: {0}."), N_("Above: {0}."), N_("Above right: {0}.")),
    *(N_("Left: {0}."), "", N_("Right: {0}.")),
    *(N_("Below left: {0}."), N_("Below: {0}."), N_("Below right: {0}.")),
)


def _content(board: Board, cell: int) -> str:
    if board.risks and board.risks[cell] != UNKNOWN_RISK:
        return _("{0} risk").format(f"{board.risks[cell]}%")
    tile = tiles.tile_at(board, cell)
    count = tile % tiles.MARKED
    words = _(_WORDS[count]) if count in _WORDS else str(count)
    return words if tile == count else _("boxed {0}").format(words)


def _cell(board: Board, cell: int) -> str:
    row, col = divmod(cell, board.cols)
    return _("Row {0}, column {1}: {2}.").format(row + 1, col + 1, _content(board, cell))


def _neighbours(board: Board) -> str:
    row, col = divmod(board.cursor, board.cols)
    near = product(range(row - 1, row + 2), range(col - 1, col + 2))
    return " ".join(
        _(way).format(_content(board, down * board.cols + across))
        for way, (down, across) in zip(_WAYS, near, strict=True)
        if way and 0 <= down < board.rows and 0 <= across < board.cols
    )


def _counts(board: Board) -> dict[str, str]:
    """Sentences that are said whenever they change."""
    left = board.mines_left
    endings = {"won": _("You win!"), "lost": _("Game over.")}
    mistakes = (cell for cell, bits in enumerate(board.cells) if bits & MISTAKE)
    others = sorted({*board.marks, *mistakes} - {board.cursor})
    return {
        "mines": ngettext("{0} mine is left.", "{0} mines are left.", left).format(left),
        "ending": endings.get(board.state, ""),
        "note": board.note and board.note + f" [{board.keys}]" * bool(board.keys),
        "marks": " ".join(_cell(board, cell) for cell in others),
    }


def _put_charts_in_words(page: Page) -> None:
    """Recent games become a count. A trend has no label, as the row above it gives its figures."""
    for row in [row for row, kind in page.kinds.items() if kind == CHART]:
        label, bars = page.rows[row]
        words = _("{0} of {1} won").format(len(bars) - bars.count(BARS[0]), len(bars))
        page.rows[row] = (label, words if label else "")
        del page.kinds[row]


class SpokenView(PlainView):
    """Says what a move did. One that `is_brief` prints a board's picture only when asked to."""

    def __init__(self, terminal: Terminal, is_brief: bool) -> None:
        super().__init__(terminal)
        self._is_brief = is_brief
        self._screen = Screen()
        self._said: dict[str, str] = {}
        self._rows: list[tuple[str, str]] = []
        self._open = 0
        self._wants_picture = False

    def obey(self, key: str) -> None:
        """N reads the cursor's neighbours, and P prints the picture."""
        if key == "n" and isinstance(self._screen, Board):
            self._say(_neighbours(self._screen))
        elif key == "p":
            self._shown, self._wants_picture = None, True

    def answer(self) -> None:
        """A key that changes nothing, as at an edge, gets the cell again and not silence."""
        if self._is_brief:
            self._said.pop("cell", None)

    def update(self, scene: Scene, now: int) -> bool:
        screen = scene.screen
        is_new, is_moved_in = screen is not self._screen, False
        if isinstance(screen, Page):
            if self._is_brief:
                _put_charts_in_words(screen)
            others = (slice(max(0, screen.selected)), slice(screen.selected + 1, None))
            is_moved_in = not is_new and all(screen.rows[n] == self._rows[n] for n in others)
            self._rows = screen.rows
        if self._wants_picture or not (
            self._is_brief and (isinstance(screen, Board) or is_moved_in)
        ):
            super().update(scene, now)
        if screen.blocking:
            return False
        if is_new:
            self._screen, self._said = screen, {}
        self._wants_picture = False
        if isinstance(screen, Board):
            self._tell_of_board(screen, is_new)
        elif isinstance(screen, Page) and self._is_brief and screen.selected >= 0:
            self._say(*self._news({"row": " ".join(screen.rows[screen.selected]).strip()}))
        return False

    def _tell_of_board(self, board: Board, is_new: bool) -> None:
        if is_new and self._is_brief:
            size = _("The board has {0} rows and {1} columns.").format(board.rows, board.cols)
            self._say(size, _("N reads the neighbours, and P prints the board."))
        before, self._open = self._open, sum(cell & _SEEN == REVEALED for cell in board.cells)
        opened = 0 if is_new or board.state == "lost" else self._open - before
        flood = ngettext("{0} cell opened.", "{0} cells opened.", opened).format(opened)
        here = self._news({"cell": _cell(board, board.cursor)})
        rest = self._news(_counts(board)) if self._is_brief else []
        self._say(*here, flood * (opened > 0), *rest)

    def _news(self, sentences: dict[str, str]) -> list[str]:
        news = [text for topic, text in sentences.items() if self._said.get(topic) != text]
        self._said |= sentences
        return news

    def _say(self, *sentences: str) -> None:
        if any(sentences):
            self._terminal.write(printable(" ".join(filter(None, sentences))) + "\n")


class SpokenKeys(Keys):
    """Passes on the keys that only ask the view something."""

    def __init__(self, terminal: Terminal, controls: Controls, view: SpokenView) -> None:
        super().__init__(terminal, controls)
        self._view = view

    def _interpret(self, key: str, now: int) -> list[int]:
        if self._sequence is None and self._previous != "\x1b" and not self._controls.typing:
            self._view.obey(key.lower())
        if any(actions := super()._interpret(key, now)):
            self._view.answer()
        return actions
