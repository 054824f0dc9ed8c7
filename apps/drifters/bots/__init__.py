"""A player that estimates its chances from its own view."""
