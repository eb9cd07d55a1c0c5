"""A board in play, and the pages that open over it."""
