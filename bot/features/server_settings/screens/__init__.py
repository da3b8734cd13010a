"""The pages of /settings, and a new server's set-up."""
