"""Boards that come and go by the clipboard, and files that are dropped on the window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from minesweeper.game.codes import encode
from minesweeper.host import board_files
from minesweeper.host.desktop.first_board import Opening, opening_of
from minesweeper.host.games import board_forms, text_layouts
from minesweeper.language import _
from minesweeper.report import SetupError, printable
from minesweeper.screens.learn.looking_back import LookingBack
from minesweeper.screens.questions import Message

if TYPE_CHECKING:
    from minesweeper.host.desktop.window.table import Table
    from minesweeper.play.run import Run
    from minesweeper.scene import Screen


def copy(table: Table, run: Run) -> None:
    """Copy its code, or else a Mines game ID. Either gives the mines away, so it must be over."""
    if run.game.over:
        pygame.scrap.put_text(_code_of(run))
        table.remark = _("The board's code is copied.")
    else:
        table.remark = _("Finish the game to get its code.")


def paste(table: Table, screen: Screen, text: str) -> None:
    """Play whatever `--board` takes, or would take in a file."""
    _open(table, screen, lambda: _pasted(text.strip()))


def drop(table: Table, screen: Screen, path: str) -> None:
    """Play a board, or review a game."""
    _open(table, screen, lambda: _dropped(path))


def _code_of(run: Run) -> str:
    if run.dealt and run.game.first is not None:
        return encode(run.game)
    return board_files.to_game_id(board_files.layout_of(run.game))


def _pasted(text: str) -> Opening:
    if not text:
        raise SetupError(_("There is no text to paste."))
    if len(text) > board_forms.MAX_FILE_BYTES:
        raise SetupError(_("That text is too long to be a board."))
    try:
        return opening_of(text)
    except SetupError:
        with board_files.blaming(text.splitlines()[0]):
            game_id = "\n" in text and text_layouts.game_id_of(text)
        if not game_id:
            raise
        return opening_of(game_id)


def _dropped(path: str) -> Opening:
    with board_files.blaming(path, "open"):
        if not board_files.is_replay(path):
            return opening_of(path)
        run = board_files.load_replay(path).run
    return lambda context: context.navigator.go(lambda: LookingBack(context, run))


def _open(table: Table, screen: Screen, read: Callable[[], Opening]) -> None:
    context = table.context
    try:
        opening = read()
        if not table.put_aside():
            raise SetupError(_("There is no room to save this game, so finish it first."))
    except SetupError as error:
        text = printable(str(error))
        text = text[0].upper() + text[1:].rstrip(".") + "."
        screen.doze()
        show = context.navigator.swap if isinstance(screen, _Refusal) else context.navigator.open
        show(lambda: _Refusal(context, _("Nothing was opened"), text, _("back")))
        return
    table.clear_for_another()
    opening(context)


class _Refusal(Message):
    """A second one takes the place of the first."""
