"""Draw mazes as pixels, and encode and decode picture files."""
