"""One file an output. A view reads the current screen, and sends only what has changed."""
