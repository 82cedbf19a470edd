"""Boggle and its kin: every word that a grid holds.

A tile is one entry for each letter of each face, so QU, U/M, DE- and a blank need no code in the search. Up to 63
entries, it walks the trie with a set of them in one number. Larger boards go depth first, dropping words as they are
used up, and a branch that stalls on repeated letters has its words traced singly.

A timed round takes at each turn the word with most points a second. Its pace is a guess, and was not timed on players.
"""
