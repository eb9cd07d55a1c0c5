"""Best times, statistics, options and the saved game, and the bytes that keep them."""

# Item numbers are stored, so they never change.
OPTIONS = 1
LAST_LEVEL = 2
CUSTOM_SIZE = 3
SAVED_GAME = 4
FRESH_START = 6  # Present from a restart for want of heap until the player is told of it.
STICK_AXES = 9
TOUCH_EDGES = 10
LOGIC = 11
LESSONS_DONE = 12
BACKLIGHT = 13
ADDED_LEVELS = 15  # The size whose statistics lie at each added level's number.
STATS = range(0x20, 0xA0)
SAVES = (SAVED_GAME, 7) + tuple(range(0xA0, 0xD0, 2))
PLAYED_ON = 1  # A save's number plus this is an item that marks it as played on from.
RECOVERED = b"\2"  # What that item holds if the game was not put down, but killed.
