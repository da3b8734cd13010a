"""The screens of coin and dice duels."""
