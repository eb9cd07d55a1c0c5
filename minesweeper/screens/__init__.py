"""Every screen is a `Board` or a `Page`. These are the answers that a page can give a board."""

RESUME, RESUME_WITH_HINT, RESTART, PLAY_PLAIN, SAME_BOARD, UNDO, NEXT, LEAVE = range(8)
REVIEW, PLAY_BACK, ODDS, LESSON = 8, 9, 10, 11
