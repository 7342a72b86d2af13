"""Which model plays, from the environment. No endpoint is assumed, so mail goes only where the user sends it."""

import json
import os
from dataclasses import dataclass, field
from typing import Any

import httpx

from mailyard.chat import Chat, checked_url
from mailyard.errors import MailyardError

_SET_BY_THE_AGENT = ("model", "messages", "stream")
_HUGGING_FACE = (".huggingface.co", ".huggingface.cloud", ".hf.space")


@dataclass(frozen=True)
class Settings:
    base_url: str
    model: str
    key: str | None = field(repr=False)
    parameters: dict[str, Any]

    def chat(self) -> Chat:
        return Chat(self.base_url, self.model, self.key)


def read_settings() -> Settings:
    base_url = checked_url(_required("API_BASE_URL", "http://127.0.0.1:8080/v1"), "API_BASE_URL")
    # Where both are set, neither company is sent the other's key.
    keys = [os.environ.get("OPENAI_API_KEY"), os.environ.get("HF_TOKEN")]
    if f".{httpx.URL(base_url).host}".endswith(_HUGGING_FACE):
        keys.reverse()
    model = _required("MODEL_NAME", "the name by which the endpoint knows the model")
    return Settings(base_url, model, keys[0] or keys[1], _parameters())


def settings_for_run() -> dict[str, Any]:
    """What `run.json` says of the model. Raises MailyardError if a setting is missing or wrong."""
    settings = read_settings()
    settings.chat().close()
    return {"model": settings.model} | ({"model_parameters": settings.parameters} if settings.parameters else {})


def _required(name: str, example: str) -> str:
    if not (value := os.environ.get(name, "").strip()):
        raise MailyardError(f"The llm agent needs {name}, such as {example}. It has no default.")
    return value


def _parameters() -> dict[str, Any]:
    text = os.environ.get("MODEL_PARAMETERS", "").strip() or "{}"
    try:
        parameters = json.loads(text)
        json.dumps(parameters, allow_nan=False)
    except ValueError:
        parameters = None
    if not isinstance(parameters, dict):
        raise MailyardError(f'MODEL_PARAMETERS is {text!r}, not a JSON object like {{"temperature": 0}}.')
    if taken := [name for name in _SET_BY_THE_AGENT if name in parameters]:
        raise MailyardError(f"MODEL_PARAMETERS can't set {taken[0]!r}, which is the agent's to set.")
    return parameters
