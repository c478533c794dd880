"""The game and the animations, in curses."""
