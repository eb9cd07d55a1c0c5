"""The history's screens: a list and plots in the window, and a list in the terminal."""
