"""In the five-minute tour, a newcomer is fooled by each paradox, and then wins with it."""
