"""Boards found by their flat tiles: Wordscapes and Alphabear."""
