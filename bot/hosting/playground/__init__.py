"""The real bot in simcord, a simulated Discord, served to a browser on this machine."""
