"""A console whose spectator stream is read by a watcher."""

from console import Console

from minesweeper.hardware.usb_data import enable_if_wanted
from minesweeper.host.games.stream import Lines, Watched, parse
from minesweeper.views.tiles import TILE_OF


class Streaming(Console):
    reading = True

    def wire(self):
        super().wire()
        self.stream = b""
        self.watched, self._lines = Watched(), Lines()

    def build(self):
        enable_if_wanted(str(self.folder))
        return super().build()

    def observe(self):
        if self.reading and self.circuit.data:
            data = self.circuit.data.drain()
            self.stream += data
            for line in self._lines.feed(data):
                self.watched.apply(parse(line))

    def in_step(self):
        self.wait(200)
        mine, theirs = self.screen, self.watched.screen
        same = all(
            getattr(mine, n) == getattr(theirs, n) for n in ("cursor", "note", "marks", "state")
        )
        return same and mine.cells.translate(TILE_OF) == theirs.cells.translate(TILE_OF)
