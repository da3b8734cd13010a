"""Players write hat plans, for the ladder and for contests."""
