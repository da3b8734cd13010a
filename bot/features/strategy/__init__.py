"""Written hat plans: the ladder and contests."""
