"""How far a grid's number of letters tells that it is a word search."""

LARGE = 81  # only a rare tray of tiles has as many
MIDDLING = 64  # with fewer, only a list can tell the game
SMALL = 36  # and with fewer than these, no list is looked for unless the game is named
