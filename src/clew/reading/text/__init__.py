"""These readers handle mazes that are drawn in characters."""
