"""Leaderboards, the strategy ladder and contests."""
