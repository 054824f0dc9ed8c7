"""A view, turned into what the page shows."""
