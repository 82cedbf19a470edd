"""Better answers, by small changes to good ones."""
