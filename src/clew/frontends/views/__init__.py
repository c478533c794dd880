"""A game from above and in first person, as data that a window and the studio both paint."""
