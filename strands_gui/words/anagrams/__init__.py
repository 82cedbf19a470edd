"""The words that some letters make, in any order.

A word's signature is the sum of a random key for each letter. A small rack looks up each subset's; with blanks, or more
than one subset for every 50 words, scanning the words' letter counts is quicker.
"""
