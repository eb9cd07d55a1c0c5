"""Best times, statistics, options and the saved game, and the bytes that keep them."""
