"""Holds the parts, words and drawing that all screens share.

Screens are pure and synchronous, so they can run in another process. They may import the records
and rules of league/ and tables/, but never the store or discord.
"""
