"""Spelling Bee's hive."""
