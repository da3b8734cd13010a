"""Holds the commands, screens and pictures of Penney's game."""
