"""Wordscapes: fill a crossword from a wheel of letters.

Each word of the wheel gets fitted odds of being an answer; raw frequency favours the names and rude words that levels
avoid. A fill is as likely as the product of its words' odds, and a slot may hold an unlisted word, so a misread layout
still has one. The order is built from the end: last goes the word least likely to be needed when none after it is.
"""
