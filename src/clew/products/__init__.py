"""Things made of many mazes or many steps: books, batches and animations."""
