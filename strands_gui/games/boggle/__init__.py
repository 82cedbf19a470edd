"""Boggle and its kin: every word that a grid holds."""
