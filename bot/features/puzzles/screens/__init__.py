"""The builder, the list, and one puzzle with its answer."""
