"""Generate mazes that are built round one long path: labyrinths and hidden pictures."""
