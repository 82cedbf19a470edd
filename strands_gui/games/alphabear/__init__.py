"""Alphabear: spell a word that saves tiles from turning to stone.

Words rank by must-use tiles saved, then by score, and take the most urgent copy of a letter. Pairs for two turns rank
by must-use tiles, then by tiles that would be lost next turn, then by score.
"""
