"""The screens of dice duels and their analysis."""
