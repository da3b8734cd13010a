"""What players see: a view in, a `Screen` out. Pure and synchronous, so it runs off the loop."""
