"""Finds the best plan for a puzzle, and a bound that no plan can beat."""
