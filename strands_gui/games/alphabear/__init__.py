"""Alphabear: spell a word that saves tiles from turning to stone."""
