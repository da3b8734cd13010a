"""Stores contests, and players' progress on the ladder."""
