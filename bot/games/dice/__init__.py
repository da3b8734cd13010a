"""Dice duels: their commands, screens and pictures."""
