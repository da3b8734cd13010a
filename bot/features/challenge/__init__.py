"""The weekly challenge: one hard puzzle for all servers, with live record boards."""
