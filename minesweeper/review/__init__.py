"""Looks back at a game: what each move was worth, and which of them mattered."""

from __future__ import annotations

from micropython import const

from minesweeper.review.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.play.run import Run

# What a move is found to be. A finding from WRONG_FLAG on makes the move a moment that matters.
FLAGGING, OPENING, PROVED, WRONG_FLAG, FORCED, NEEDLESS, BLUNDER, UNDECIDED = range(8)
# The lessons that a mistake can call for, by their numbers in the course.
NUMBERS, FLAGS, PATTERNS, KNOWN_MINES, MINE_COUNT, BEST_GUESS = 0, 1, 3, 7, 8, 9
_LONG_THINK_MS = const(2000)


class Review:
    """The moves are weighed in order, a stretch at a time, and the work can stop anywhere."""

    def __init__(self, run: Run) -> None:
        timeline = self.timeline = Timeline(run)
        self.findings = bytearray(timeline.length)
        self.position = 0  # The position that the player is looking at.
        self.weighed = 0
        # For each finding and lesson: how many mistakes were made, and the last of them.
        self.mistakes: dict[tuple[int, int], tuple[int, int]] = {}
        self.survival = 1.0  # The chance of having survived the guesses so far.
        self.is_exact = True  # Whether all their odds are known.
        self.is_given_up = False  # Whether the heap was too small, so the review has no figures.
        self.needs_judge = False  # Whether the next move is too hard for simple proofs.
        lost = timeline.ends and run.game.state == "lost"
        self.fatal = timeline.length - 1 if lost else -1
        self.longest = max(range(timeline.length), key=timeline.log.gap_ms, default=-1)
        if self.longest >= 0 and timeline.log.gap_ms(self.longest) < _LONG_THINK_MS:
            self.longest = -1

    def is_done(self) -> bool:
        """Whether there is no more to weigh."""
        return self.is_given_up or (self.timeline.is_traced and self.weighed == len(self.findings))

    def working(self) -> Iterator[None]:
        """Weigh the next stretch of moves, in steps."""
        if not self.timeline.is_traced:
            yield from self.timeline.tracing()
        elif self.needs_judge:
            from minesweeper.review.weighing import weighing_guess

            self.note(*(yield from weighing_guess(self.timeline, self.weighed)))
        else:
            from minesweeper.review.weighing import proving

            yield from proving(self)

    def note(self, finding: int, risk: float | None, lesson: int | None = None) -> None:
        """Record the finding on the next move. A mistake has a `lesson`."""
        if lesson is not None:
            count = self.mistakes.get((finding, lesson), (0, 0))[0]
            self.mistakes[finding, lesson] = (count + 1, self.weighed)
        self.findings[self.weighed] = finding
        self.weighed += 1
        self.needs_judge = False
        self.survival *= 1 - (risk or 0)
        self.is_exact = self.is_exact and risk is not None

    def give_up(self) -> None:
        """The heap is too small to weigh the rest."""
        self.is_given_up = True

    def matters(self, move: int) -> bool:
        """Whether a move is known to be a moment that matters."""
        is_special = move in (self.fatal, self.longest)
        return is_special or (move < self.weighed and self.findings[move] >= WRONG_FLAG)

    def moment(self, position: int, step: int) -> int | None:
        """The next move that matters, going by `step`, or else the end. None if not known yet."""
        length = len(self.findings)
        for move in range(position + step, length if step > 0 else -1, step):
            if self.matters(move):
                return move
            if move >= self.weighed and not self.is_given_up:
                return None
        return length if step > 0 else 0

    def progress(self) -> str:
        """How far the weighing has got."""
        return f"{self.weighed * 5 // max(1, len(self.findings)) * 20}%"
