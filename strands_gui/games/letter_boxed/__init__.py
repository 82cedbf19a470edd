"""Letter Boxed: a chain of words that uses the twelve letters round a box.

A word is its first letter, its last and a 12-bit set, so all pairs are tested at once. Longer chains come from an exact
table of the least cost to finish. With no two-word chain in the list, compounds and inflections from texts are tried.
"""
