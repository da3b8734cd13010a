"""A club night has one host, up to 100 people in teams, and a programme of rounds."""
