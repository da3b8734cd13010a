"""What the bot shows by itself."""
