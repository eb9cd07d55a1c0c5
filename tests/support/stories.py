"""Steps that many of a player's stories share."""

from minesweeper.host.board_files import Layout
from minesweeper.screens.menu.code_entry import play_given

IDLE = 300_000


def play(desk, board, opened, flagged=()):
    desk.give(*board.split())
    for cell in opened:
        desk.reveal(*cell)
    for cell in flagged:
        desk.flag(*cell)


def board(desk):
    return [line.replace(" ", "") for line in desk.text[1 : 1 + desk.screen.rows]]


def finish(desk, ms, won=True, level="Beginner"):
    """Play the seeded board from a power-up, as far as its results."""
    desk.boot().start(level)
    desk.skip(ms)
    desk.win() if won else desk.lose()
    desk.press("reveal")
    return desk.page


def place(console):
    return divmod(console.screen.cursor, console.screen.cols)


def leave(desk):
    with desk.powered():
        desk.app.close()
    return desk.boot()


def given(console, rows, cols, mines):
    play_given(console.app.context, Layout(rows, cols, mines).game(), None)
    console.wait(10)


def at_menu(console):
    console.boot()
    console.wait(2100 if console.rig == "st7735" else 0)
    return console


def top_row(desk):
    return desk.text[1].replace(" ", "")


def wake(desk):
    desk.press("up")
    desk.skip(30)
