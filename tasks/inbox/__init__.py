"""Short tasks that need only reading, searching, writing, labelling and deleting. OpenEnv serves them too."""
