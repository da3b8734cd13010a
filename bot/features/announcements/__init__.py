"""The bot welcomes, posts, opens the weekly event and closes seasons by itself."""
