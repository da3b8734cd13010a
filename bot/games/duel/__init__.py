"""Coin and dice duels share these commands and screens."""
