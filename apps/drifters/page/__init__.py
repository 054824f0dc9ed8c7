"""What a view looks like on the page."""
