"""A finished game: its debrief, its replay and its export."""
