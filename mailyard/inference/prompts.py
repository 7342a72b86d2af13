"""What the model is told."""

import json
from typing import Any

Json = dict[str, Any]


def system_prompt(task: Json, observation: Json) -> str:
    return (
        f"{observation['instructions']}\n\n"
        "Each turn shows you an observation. Answer with one action: a single JSON object that fits this schema, "
        f"and nothing else.\n\n{json.dumps(task['action_schema'])}"
    )


def describe(observation: Json, *, first: bool) -> str:
    """The Inbox is listed once, since the model keeps the conversation, and each listed message takes one line."""
    if "inbox" not in observation:
        return _dump({name: observation[name] for name in ("sender", "timestamp", "subject", "body")})
    lines = [f"Steps left: {observation['max_steps'] - observation['step_number']}. {observation['result']}"]
    if first:
        lines.append(f"The Inbox holds {observation['inbox_total']} messages. The newest:")
        lines += map(_row, observation["inbox"])
    if observation["message"]:
        lines.append(_dump(observation["message"]))
    lines += map(_row, observation["search_results"] or [])
    return "\n".join(lines)


def _row(message: Json) -> str:
    fields = ("message_id", "thread_id", "from_address", "date_sent", "read", "subject", "snippet")
    return _dump({name: message[name] for name in fields} | message["metadata"])


def _dump(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)
