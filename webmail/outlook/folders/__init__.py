"""The folder pane, and what its menus do."""
