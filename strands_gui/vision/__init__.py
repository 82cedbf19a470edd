"""From a picture to a reading."""
