"""The rules of the game, and what a 3D view can see. No UI library, and no clock."""
