"""The reader of Alphabear screens."""
