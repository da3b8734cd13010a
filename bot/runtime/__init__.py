"""Child processes, background tasks, rate limits and metrics. It imports nothing else in bot/."""
