"""What the bot posts by itself at a server's midnight, and the closing of seasons."""
