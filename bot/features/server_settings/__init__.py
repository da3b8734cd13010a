"""/settings: a server's channels, time zone, clocks and games."""
