"""Spelling Bee: words from seven letters, always with the centre.

A logistic model gives each word's chance of being taken; no word comes from the official answers. Given totals are met
by an exact knapsack over words and points, and failing that by pangrams first, then words, then points.
"""
