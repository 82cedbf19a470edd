"""Word search: listed words on straight lines.

A word that fits twice takes the place that other words use least. With no list, a word's odds are how likely it is on a
list, over how often the grid's letters would form it by chance; a second pass favours the sure words' directions and
theme.
"""
