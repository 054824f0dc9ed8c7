"""Rooms, the people in them, and their links."""
