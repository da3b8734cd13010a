"""Getting screens to Discord: as the reply to a press, or as a board in a channel."""
