"""The HTTP side of a room. Moves and chat go over its socket instead."""
