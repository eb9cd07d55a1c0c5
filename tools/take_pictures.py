"""Plays each rig on this computer and saves what it shows. Run by `make pictures`."""

from __future__ import annotations

import contextlib
import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

from minesweeper import actions, language
from minesweeper.host import places
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.desktop.preview import preview
from minesweeper.inputs.controls import Controls
from minesweeper.loop.app import App
from minesweeper.rig import assembly
from minesweeper.rig.rigs import complete, traits_of
from minesweeper.scene import Page
from minesweeper.screens.game.play import Play

_PROOF_SEED = 1
_ODDS_SEED = 3  # Its opening leaves five different risks.
_FILM_SEED = 52  # Its board has a 1-2-1.
_BACKDROP = (255, 255, 255)


class Studio:
    """One rig, with a clock that only moves when it is told to."""

    def __init__(self, folder: str, **chosen: object) -> None:
        settings = complete({"SEED": 7, **chosen}, places.assets())
        traits = traits_of(settings)
        self._picture, view = preview(settings, traits)
        self._ms = 0
        store = FileStore(Path(tempfile.mkdtemp(dir=folder)) / "records.bin")
        rigging = assembly.rigging_of(settings, traits, Controls(), store, view)
        rigging["clock"] = lambda: self._ms
        self.app = App(rigging)
        self.wait(0)

    def wait(self, ms: int) -> None:
        self._ms += ms
        while self.app.step():
            pass

    def press(self, *presses: int) -> Studio:
        for action in presses:
            self.app.queue.put(action)
            self.wait(250)
        return self

    def follow_hints(self, count: int) -> Studio:
        """Make the moves that hints would name, without asking for them."""
        play = self.app.screen
        assert isinstance(play, Play)
        for _ in range(count):
            if hint := play.game.hint(divmod(play.cursor, play.cols)):
                cell = play.game.grid.index(*hint.cell)
                move = actions.FLAG if hint.kind == "mine" else actions.REVEAL
                self.press(actions.POINT | cell << actions.PAYLOAD_SHIFT, move)
        return self

    def choose(self, *labels: str) -> Studio:
        for label in labels:
            page = self.app.screen
            assert isinstance(page, Page)
            row = [row[0] for row in page.rows].index(language._(label))
            self.press(actions.POINT | row << actions.PAYLOAD_SHIFT, actions.REVEAL)
        return self

    def past_splash(self) -> Studio:
        return self.press(actions.REVEAL) if self.app.screen.passing else self

    def guess_badly(self) -> Studio:
        """Open the likeliest mine that is not proved."""
        play = self.app.screen
        assert isinstance(play, Play)
        mines = [divmod(cell, play.cols) for cell, byte in enumerate(play.cells) if byte >> 5 == 4]
        verdicts = [(play.game.judge(*mine), mine) for mine in mines]
        _, mine = max((each.risk, mine) for each, mine in verdicts if each and each.kind != "mine")
        cell = play.game.grid.index(*mine)
        self.press(actions.POINT | cell << actions.PAYLOAD_SHIFT, actions.REVEAL).wait(1000)
        return self

    def until_proof(self, pattern: str) -> Studio:
        """Follow the hints until the next is of this pattern."""
        play = self.app.screen
        assert isinstance(play, Play)
        while hint := play.game.hint(divmod(play.cursor, play.cols)):
            if hint.pattern == pattern and not hint.mines:
                return self
            self.follow_hints(1)
        raise LookupError(f"this board has no {pattern}")

    def shot(self, zoom: int = 1) -> Image.Image:
        image = Image.frombytes("RGB", self._picture.size, bytes(self._picture.rgb))
        return image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)


def side_by_side(*shots: Image.Image) -> Image.Image:
    width = sum(shot.width + 12 for shot in shots) - 12
    strip, x = Image.new("RGB", (width, max(shot.height for shot in shots)), _BACKDROP), 0
    for shot in shots:
        strip.paste(shot, (x, 0))
        x += shot.width + 12
    return strip


def review(folder: str) -> list[Image.Image]:
    """An Intermediate game that a careless guess ends."""
    down, reveal = actions.DOWN, actions.REVEAL
    studio = Studio(folder).press(down, reveal, reveal).follow_hints(70)
    results = studio.guess_badly().press(reveal).shot()
    summary = studio.choose("Review").shot()
    studio.choose("Step through").press(*[actions.RIGHT] * 69, down)
    return [results, summary, studio.shot()]


def before_a_proof(folder: str, **chosen: object) -> Studio:
    """A Beginner game whose next hint is a 1-2."""
    studio = Studio(folder, SEED=_PROOF_SEED, **chosen).past_splash().choose("Beginner")
    return studio.press(actions.REVEAL).until_proof("1-2")


def odds(folder: str) -> list[Image.Image]:
    """In figures, in bands, and in the dark theme."""
    expert = Studio(folder).choose("Expert").press(actions.REVEAL).follow_hints(150)
    dark = Studio(folder, DARK=True).choose("Intermediate").press(actions.REVEAL).follow_hints(60)
    beginner = Studio(folder, SEED=_ODDS_SEED).choose("Beginner").press(actions.REVEAL)
    studios = (beginner, expert, dark)
    asked = [studio.press(actions.RESET).choose("Odds") for studio in studios]
    return [studio.press(actions.DOWN, actions.REVEAL).shot() for studio in asked]


def lesson(folder: str) -> list[Image.Image]:
    """The list, a picture, and the task."""
    studio, reveal = Studio(folder).choose("How to play"), actions.REVEAL
    shots = [studio.shot(), studio.choose("Pattern 1-2").press(*[reveal] * 4).shot()]
    return [*shots, studio.press(reveal, reveal).shot()]


def pictures(folder: str) -> dict[str, Image.Image]:
    down, reveal, hint = actions.DOWN, actions.REVEAL, actions.HINT
    coached = before_a_proof(folder).press(hint)  # The first request only gets a warning.
    proof = [coached.press(hint).shot() for _ in range(3)]
    risks = odds(folder)
    taken = {
        "ili9341": side_by_side(Studio(folder).shot(), proof[2], risks[0]),
        "hint": side_by_side(*proof),
        "odds": side_by_side(*risks),
        "lesson": side_by_side(*lesson(folder)),
    }
    taken["review"] = side_by_side(*review(folder))
    for rig, zoom, skip, moves in (
        ("st7735", 2, [reveal], 9),
        ("oled", 3, [], 12),
        ("matrix", 1, [], 9),
    ):
        studio = Studio(folder, RIG=rig).press(*skip)
        studio.wait(490)
        page = studio.shot(zoom)
        taken[rig] = side_by_side(page, studio.press(reveal, reveal).follow_hints(moves).shot(zoom))
    studio = Studio(folder, RIG="builtin", INPUT=("touchscreen",))
    page = studio.shot()
    taken["builtin"] = side_by_side(page, studio.press(reveal, reveal).follow_hints(12).shot())
    sizes = (("st7789", 240, 135), ("st7789", 240, 240), ("hx8357", 480, 320))
    studios = (Studio(folder, RIG=rig, PANEL_WIDTH=w, PANEL_HEIGHT=h) for rig, w, h in sizes)
    taken["sizes"] = side_by_side(
        *(each.press(down, down, reveal, reveal).follow_hints(151).shot() for each in studios)
    )
    return taken


def film(folder: str) -> list[tuple[Image.Image, int]]:
    """A Beginner game with one hint, as frames and how long each lasts."""
    studio, frames = Studio(folder, SEED=_FILM_SEED), []

    def frame(action: int, ms: int) -> None:
        if action:
            studio.app.queue.put(action)
        studio.wait(0)
        frames.append((studio.shot(), ms))
        studio.wait(ms)

    frame(0, 900)
    frame(actions.REVEAL, 500)
    frame(actions.REVEAL, 600)
    play, hinted = studio.app.screen, False
    assert isinstance(play, Play)
    while hint := play.game.hint(divmod(play.cursor, play.cols)):
        if hint.pattern and not hinted:
            hinted = True
            studio.press(actions.HINT)
            frame(actions.HINT, 3000)
            while play.hints.pages:
                frame(actions.HINT, 3000)
        while (at := divmod(play.cursor, play.cols)) != hint.cell:
            if at[0] != hint.cell[0]:
                studio.app.queue.put(actions.UP if at[0] > hint.cell[0] else actions.DOWN)
            across = actions.LEFT if at[1] > hint.cell[1] else actions.RIGHT
            frame(across if at[1] != hint.cell[1] else 0, 60)
        frame(actions.FLAG if hint.kind == "mine" else actions.REVEAL, 160)
    for ms in [60] * 10 + [2500]:
        frame(0, ms)
    return frames


def main(target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        for name, image in pictures(folder).items():
            image.save(target / f"{name}.png", optimize=True)
        images, durations = zip(*film(folder), strict=True)
        options = {"append_images": images[1:], "duration": durations, "loop": 0}
        images[0].save(target / "game.gif", save_all=True, optimize=True, **options)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
