"""The parts of a game besides its play. Each has the usual ways, which a game overrides where it differs."""
