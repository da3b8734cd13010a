"""Holds all the SQL, kept to what SQLite 3.40 and PostgreSQL 15 accept. It imports only runtime/.

Ids are 64-bit, and times are whole seconds since 1970. Every row names its server, or 0 for DMs.
Functions take and return plain values. Nothing here commits: the caller's `Database.write()` does.
"""
