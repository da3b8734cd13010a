"""Follows each server's calendar."""
