"""Google's own client, pointed at the live server."""

import json

import pytest
from google.oauth2.credentials import Credentials
from google_auth_httplib2 import AuthorizedHttp
from googleapiclient.discovery import build_from_document
from googleapiclient.discovery_cache import get_static_doc
from googleapiclient.errors import HttpError
from httplib2 import Http

from webmail.store.rows import read_tables


@pytest.fixture
def google(live_server):
    """`google(played)` is the Gmail service of an episode, and `google(played, "tasks")` its Tasks service."""
    services = []

    def connect(played, api="gmail", token=None):
        document = json.loads(get_static_doc(api, "v1"))
        document["rootUrl"] = f"{live_server.url}{played.episode.root}api/"
        # With credentials given, the client never looks for default ones. It would answer a 401 by renewing them.
        credentials = Credentials(token=token or played.episode.api_token)
        http = AuthorizedHttp(credentials, Http(proxy_info=None), refresh_status_codes=())
        services.append(build_from_document(document, http=http))
        return services[-1]

    yield connect
    for service in services:
        service.close()


@pytest.fixture
def refused():
    """`refused(played, request)` is the error body of a request that must fail and change nothing."""

    def refused(played, request):
        played.episode.refresh_from_db()
        before = read_tables(played.episode), played.episode.entries
        with pytest.raises(HttpError) as caught:
            request.execute()
        played.episode.refresh_from_db()
        assert (read_tables(played.episode), played.episode.entries) == before
        error = json.loads(caught.value.content)["error"]
        assert error["code"] == caught.value.status_code
        return error

    return refused
