"""The mail editor that every skin shares. A skin adds its own frame, routes and wording."""
