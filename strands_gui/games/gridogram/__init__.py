"""Gridogram: hide a quote in the smallest grid.

Sizes are n×n and n×(n−1). A lower bound comes from the letters that words need and from how many must touch. Annealing
works down from 6×6, while a SAT solver rules out the next size, which proves the last grid smallest, though not its
lettered cells fewest. The two advance in step, so a seed gives one grid on any machine unless time runs out.
"""
