"""Playing the OpenEnv tasks with a chat model, for `inference.py`. It reaches the server only over HTTP."""
