"""Which release this is."""

__version__ = "1.1.0"
