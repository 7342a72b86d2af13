"""The world that tasks are set in: its builder, its people, and its mail."""
