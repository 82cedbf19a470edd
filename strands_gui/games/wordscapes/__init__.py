"""Wordscapes: fill a crossword from a wheel of letters."""
