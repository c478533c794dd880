"""The game's state and moves, and what a 3D view can see. It has no UI library and no clock."""
