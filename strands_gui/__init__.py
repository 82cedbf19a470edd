"""Word-game solvers."""

__version__ = "1.0.0"
