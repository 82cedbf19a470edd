"""The reader of Gridogram grids."""
