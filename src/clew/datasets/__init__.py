"""Many mazes at once: as arrays, or as a folder of files."""
