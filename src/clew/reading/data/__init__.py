"""These readers handle mazes that are stored as data, such as JSON, arrays and wall bits."""
