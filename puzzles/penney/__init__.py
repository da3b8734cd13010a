"""Penney's game: a coin is tossed until one of the players' runs appears."""
