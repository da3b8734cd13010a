"""Holds what all commands share: their context, checks, throttle and error replies.

It may import delivery/ and all below it, but no game or feature.
"""
