"""Playing and reviewing on this computer: in a window, in the terminal, or on a Pi's pins."""
