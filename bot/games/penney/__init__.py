"""Penney's game: its commands, screens and pictures."""
