"""The command: arguments, text and JSON in and out."""
