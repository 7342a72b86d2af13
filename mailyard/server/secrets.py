"""The data folder, and the secrets that are made in it on first use."""

import hmac
import os
import secrets
import tempfile
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    folder = Path(os.environ.get("MAILYARD_DATA") or platformdirs.user_data_dir("mailyard", appauthor=False))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def secret(name: str) -> str:
    if os.environ.get("DATABASE_URL") and (token := os.environ.get("MAILYARD_TOKEN")):
        # Servers on several machines share a database and the token, but no folder.
        return hmac.new(os.fsencode(token), name.encode(), "sha256").hexdigest()
    path = data_folder() / name
    if not path.exists():
        # Written aside and then linked, so that two processes starting at once agree on one whole secret.
        handle, draft = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(handle, "w") as file:
            file.write(secrets.token_hex(24))
        try:
            os.link(draft, path)
        except FileExistsError:
            pass
        finally:
            Path(draft).unlink()
    return path.read_text().strip()
