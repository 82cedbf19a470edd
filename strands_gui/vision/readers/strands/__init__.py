"""The reader of Strands screens."""
