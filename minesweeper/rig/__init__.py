"""From a maker's choices to working parts. Only start-up and the error page use it."""
