"""Sends screens to Discord, as the reply to a press or as a board in a channel.

It may import screens/ and all below it, but no game or feature.
"""
