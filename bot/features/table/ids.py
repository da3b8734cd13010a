"""A table's other ids are in screens/ids.py."""

REPLAY = "replay"
PLAN_TARGET = "table"
