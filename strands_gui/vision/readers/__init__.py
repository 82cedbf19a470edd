"""One reader for each kind of screen."""
