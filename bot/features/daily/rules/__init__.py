"""The rules of the daily. No I/O."""
