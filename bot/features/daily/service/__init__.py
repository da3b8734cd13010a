"""The daily in the store."""
