"""Strands under File > New: making a board, and practice."""
