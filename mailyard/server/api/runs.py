"""The routes from which a run's folder is written. `docs/runs.md` describes what they give."""

import base64
from typing import Any

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, ConfigDict

from mailyard.runs.records import Record
from mailyard.server.runs.export import export_episode, export_world
from mailyard.server.runs.log import add_to_log
from webmail.errors import Missing
from webmail.models import Blob
from webmail.store.expiry import find_episode
from webmail.store.registry import require_storable

router = Router()


class LogFields(BaseModel):
    """Any fields at all."""

    model_config = ConfigDict(extra="allow")


@router.post("/episodes/{id}/log")
def log(request: HttpRequest, id: int, body: LogFields) -> dict[str, int]:
    """Keep a step of the agent's own, such as its reasoning. It changes nothing in the mailbox."""
    return {"step": add_to_log(find_episode(id), body.model_extra or {})}


@router.get("/episodes/{id}/record", response=Record)
def record(request: HttpRequest, id: int) -> Record:
    """The journal, the score after each step, the hash of the state, the agent's views and its log."""
    return export_episode(find_episode(id))


@router.get("/episodes/{id}/world")
def world(request: HttpRequest, id: int) -> dict[str, Any]:
    """The tables, letters and checks that the episode started from."""
    return export_world(find_episode(id).template)


@router.get("/blobs/{hash}")
def blob(request: HttpRequest, hash: str) -> dict[str, str]:
    """The stored bytes of a file that a record or a world names, in base64."""
    require_storable(hash)
    found = Blob.objects.filter(pk=hash).first()
    if found is None:
        raise Missing(f"There is no stored file with the hash {hash}.")
    return {"data": base64.b64encode(found.data).decode()}
