"""The reader of Wordscapes screens."""
