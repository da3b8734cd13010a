"""/settings sets a server's language, channels, time zone, clocks, games and weekly event."""
