"""What the bot does by itself: its welcome, its posts, the weekly event and closing seasons."""
