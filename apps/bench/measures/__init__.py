"""The three parts of a run. Each starts its own servers and adds to the report."""
