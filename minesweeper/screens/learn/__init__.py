"""The lessons, the help and the review."""
