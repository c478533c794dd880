"""Build triangle meshes of mazes, for game engines and 3D printers."""
