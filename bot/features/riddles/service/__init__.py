"""The transactions of practice and of races."""
