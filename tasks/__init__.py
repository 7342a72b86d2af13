"""The tasks, the world that they are set in, and the loader that turns them into episodes."""
