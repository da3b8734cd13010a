"""Holds the commands, screens and pictures of dice duels."""
