"""A night's boards and panels."""
