"""Making a word search from a list or a theme."""
