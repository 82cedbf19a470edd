"""Spelling Bee: words from seven letters, always with the centre."""
