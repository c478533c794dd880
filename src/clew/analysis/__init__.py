"""Statistics, difficulty, and the ends that lie farthest apart."""
