"""The one loop, and the stack of screens that it feeds."""
