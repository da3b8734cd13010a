"""What coin and dice duels have in common on screen."""
