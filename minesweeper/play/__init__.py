"""A run and its log, the options, and what a game counts for."""
