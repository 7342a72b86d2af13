"""Live tasks, in which the world answers what the agent does."""
