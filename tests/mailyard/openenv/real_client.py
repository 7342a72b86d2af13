"""Run in `.venv/envs/openenv`: make the calls on standard input through GenericEnvClient, and print what came back."""

import json
import sys

from openenv.core import GenericEnvClient

replies = []
with GenericEnvClient(base_url=sys.argv[1]).sync() as env:
    for method, data in json.load(sys.stdin):
        try:
            if method == "state":
                replies.append(env.state())
            else:
                result = env.reset(**data) if method == "reset" else env.step(data)
                replies.append({"observation": result.observation, "reward": result.reward, "done": result.done})
        except RuntimeError as error:
            replies.append({"error": str(error)})
print(json.dumps(replies))
