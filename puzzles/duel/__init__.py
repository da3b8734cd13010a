"""Coins and dice share these rules for picking and racing."""
