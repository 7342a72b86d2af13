"""Other people's tasks: those in the files that `--tasks` names, and those of installed packages."""
