"""The commands and screens that coin and dice duels share."""
