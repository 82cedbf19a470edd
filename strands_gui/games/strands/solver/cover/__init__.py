"""Filling a board with placed words, exactly or in part."""
