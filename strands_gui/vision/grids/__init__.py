"""Boards found by their letters: Strands, Boggle and Gridogram."""
