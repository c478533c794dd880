"""Square cells: on one floor, on several, or woven."""
