"""The solution of `policy-triage-api`, on Google's own client.

Like every reference solution it is told what each message means. All else it finds out through the API.
"""

import json
from collections.abc import Collection, Mapping
from typing import Any

from tasks.reference import NoSolution

try:
    from google.oauth2.credentials import Credentials
    from googleapiclient.discovery import build_from_document
    from googleapiclient.discovery_cache import get_static_doc
except ModuleNotFoundError as error:
    raise NoSolution("This task's reference solution needs an extra: pip install 'mailyard[gmail-api]'") from error

BATCH_SIZE = 100


def connect(url: str, token: str) -> Any:
    # Batch requests go to the document's root URL, whatever endpoint the client is given.
    document = json.loads(get_static_doc("gmail", "v1")) | {"rootUrl": url}
    return build_from_document(document, credentials=Credentials(token=token))


def triage(gmail: Any, labels: Mapping[str, str], urgent: Collection[str]) -> None:
    """`labels` has a label's name for each subject that gets one, and `urgent` the subjects that get a star."""
    label_ids = {label["name"]: label["id"] for label in gmail.users().labels().list(userId="me").execute()["labels"]}
    edits: dict[tuple[str, str], list[str]] = {}
    for message, headers in _inbox(gmail).items():
        subject = headers["subject"]
        if subject in labels:
            edits.setdefault(("addLabelIds", label_ids[labels[subject]]), []).append(message)
        if "list-unsubscribe" in headers:
            edits.setdefault(("removeLabelIds", "INBOX"), []).append(message)
        elif subject in urgent:
            edits.setdefault(("addLabelIds", "STARRED"), []).append(message)
    for (edit, label), ids in edits.items():
        gmail.users().messages().batchModify(userId="me", body={"ids": ids, edit: [label]}).execute()


def _inbox(gmail: Any) -> dict[str, dict[str, str]]:
    """The headers of each message in the Inbox, by its id."""
    messages, found = gmail.users().messages(), {}

    def keep(_request: str, message: dict[str, Any], error: Exception | None) -> None:
        if error:
            raise error
        found[message["id"]] = {header["name"].lower(): header["value"] for header in message["payload"]["headers"]}

    listing = messages.list(userId="me", labelIds=["INBOX"], maxResults=BATCH_SIZE)
    while listing is not None:
        page = listing.execute()
        batch = gmail.new_batch_http_request(callback=keep)
        for message in page.get("messages", []):
            batch.add(messages.get(userId="me", id=message["id"], format="metadata"))
        batch.execute()
        listing = messages.list_next(listing, page)
    return found
