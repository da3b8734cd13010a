"""/privacy: exporting and deleting a person's data."""
