"""The command: one small file for each subcommand, imported only when it is used."""
