"""The first page, and those that it leads to."""
