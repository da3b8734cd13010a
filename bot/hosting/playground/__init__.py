"""Runs the real bot in simcord, a simulated Discord, for a browser on this machine."""
