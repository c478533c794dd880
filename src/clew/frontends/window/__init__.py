"""The game in an OpenGL 3.3 window, in 2D and in 3D."""
