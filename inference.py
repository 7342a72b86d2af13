"""Play the six OpenEnv tasks with a chat model. `docs/openenv.md` has the settings."""

from mailyard.inference.main import main

if __name__ == "__main__":
    raise SystemExit(main())
