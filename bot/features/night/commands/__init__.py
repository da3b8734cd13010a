"""/night, /nights and their buttons."""
