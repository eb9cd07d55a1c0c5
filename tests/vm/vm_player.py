"""Someone who plays the default rig, and knows the mines from CPython's deal of the same seed."""

from vm_picture import GLYPHS

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED

SIZES = {
    "Beginner": (9, 9, 10),
    "Intermediate": (16, 16, 40),
    "Expert": (24, 20, 99),
    "Standard": (16, 30, 99),
    "Custom": (12, 12, 20),
    "Pocket": (6, 8, 7),
    "Strip": (4, 16, 10),
    "Square": (8, 8, 10),
    "Dense": (8, 8, 21),
}
BUTTONS = {"reveal": {"GP10": True}, "flag": {"GP11": True}, "reset": {"GP12": True}}
_LONGEST_PAGE = 24


def stick(x, y):
    return {"left": {x: 0}, "right": {x: 65535}, "up": {y: 65535}, "down": {y: 0}}


class Player:
    """Subclasses change the board, what each control does to its signals, and how it is read."""

    model = {}
    settings = {}
    press_ms, gap_ms = 50, 60
    at_rest = {"GP26": 35008, "GP27": 33152}
    controls = BUTTONS | stick("GP26", "GP27") | {"stick": {"GP22": True}}

    def __init__(self, machine, settings):
        self.machine = machine
        self.settings = {"SEED": 7} | self.settings | settings
        self.game = None
        machine.configure(self.settings)

    def switch_on(self):
        """Also a power cycle: nothing survives but nvm."""
        self.machine.switch_on()
        self.wait(400)
        return self

    def wait(self, ms):
        self.machine.run(ms)

    def hold(self, name, ms):
        self._work([self.controls[name]], ms)

    def press(self, *names):
        self._work([self.controls[name] for name in names], self.press_ms)

    def _work(self, moves, ms):
        changes = []
        for number, signals in enumerate(moves):
            start = number * (ms + self.gap_ms)
            for signal, value in signals.items():
                changes += [(start, signal, value), (start + ms, signal, self.at_rest.get(signal))]
        self.machine.run(len(moves) * (ms + self.gap_ms), changes)

    @property
    def sees(self):
        assert not self.machine.picture.is_stale, "the game rests with a change unpainted"
        return self.machine.picture

    @property
    def lines(self):
        lines = self.machine.console.splitlines()
        return [line.partition("minesweeper: ")[2] for line in lines if "minesweeper: " in line]

    def select(self, label):
        for _ in range(_LONGEST_PAGE):
            if self.sees.selected.startswith(label):
                return
            self.press("down")
        raise AssertionError(f"no row is {label}: {self.sees.lines}")

    def choose(self, *labels):
        for label in labels:
            self.select(label)
            self.press("reveal")

    @property
    def is_turned(self):
        return self.game is not None and len(self.sees.tiles) == self.game.cols != self.game.rows

    def on_screen(self, row, col):
        return (col, self.game.rows - 1 - row) if self.is_turned else (row, col)

    @property
    def cursor(self):
        return self.sees.cursor

    def go(self, row, col):
        (row, col), (at_row, at_col) = self.on_screen(row, col), self.cursor
        self.press(
            *["down" if row > at_row else "up"] * abs(row - at_row),
            *["right" if col > at_col else "left"] * abs(col - at_col),
        )

    def act(self, button, row, col):
        self.go(row, col)
        self.press(button)

    def reveal(self, row, col):
        self.act("reveal", row, col)
        is_open = self.game.cell(row, col) & REVEALED
        (self.game.chord if is_open else self.game.reveal)(row, col)

    def flag(self, row, col):
        self.act("flag", row, col)
        self.game.flag(row, col)

    def start(self, level="Beginner"):
        self.choose(level)
        self.open_board(*SIZES[level])

    def open_board(self, rows, cols, mines):
        """Make the first reveal, on the first board since the power came on."""
        no_guess, logic = self.settings.get("NO_GUESS", 1), self.settings.get("LOGIC", "standard")
        self.game = Game(rows, cols, mines, self.settings["SEED"], bool(no_guess), logic)
        self.reveal(rows // 2, cols // 2)
        self.wait(300)

    def _cells(self):
        return [(row, col) for row in range(self.game.rows) for col in range(self.game.cols)]

    def covered(self, mine):
        """The covered mines, or the covered safe cells, back and forth along the rows."""
        wanted = MINE if mine else 0
        cells = [at for at in self._cells() if self.game.cell(*at) & (MINE | REVEALED) == wanted]
        return sorted(cells, key=lambda at: (at[0], -at[1] if at[0] % 2 else at[1]))

    def win(self):
        for cell in self.covered(mine=False):
            if not self.game.cell(*cell) & REVEALED:
                self.reveal(*cell)
        self.wait(1000)

    def lose(self):
        self.reveal(*self.covered(mine=True)[0])
        self.wait(1000)

    def true_tiles(self):
        """What a game under way, or a won one, should look like."""
        tiles = [list(line) for line in self.sees.tiles]
        for row, col in self._cells():
            cell, (down, across) = self.game.cell(row, col), self.on_screen(row, col)
            hidden = "F" if cell & FLAGGED else "_"
            tiles[down][across] = GLYPHS[cell & COUNT] if cell & REVEALED else hidden
        return ["".join(line) for line in tiles]

    def pause(self):
        self.press("reset")

    def resume(self, label="Resume"):
        self.choose(label)
        self.wait(400)
        if "No: go back" in self.sees.text or "Keep it" in self.sees.text:
            self.wait(400)
            self.choose(label)
            self.wait(400)

    def ask_for_hint(self):
        self.pause()
        self.resume("Hint")

    def open_results(self):
        self.press("reveal")
