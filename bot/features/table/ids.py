"""The ids of a table's menus, besides those in screens/ids.py."""

REPLAY = "replay"
