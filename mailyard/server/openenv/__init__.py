"""The OpenEnv front: structured actions in, observations and rewards out. `docs/openenv.md` is its manual."""
