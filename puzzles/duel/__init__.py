"""Pick-and-race rules, shared by coins and dice."""
