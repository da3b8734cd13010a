"""The five-minute tour that /help offers: be fooled by each paradox, and then win with it."""
