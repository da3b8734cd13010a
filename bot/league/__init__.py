"""Ratings, leaderboards, the strategy ladder and contests."""
