"""Design a maze: change it a little, and keep the change if the maze is then better."""
