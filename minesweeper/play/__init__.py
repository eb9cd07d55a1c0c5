"""A run and its log, the options, and what a game counts for."""

if __debug__:  # Deploy's bytecode leaves this out.
    IS_SOURCE = True
