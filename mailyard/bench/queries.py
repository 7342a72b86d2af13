"""Prints how many queries each path in the arguments takes. HTTP doesn't show them, so this process serves them."""

import json
import sys

from mailyard.isolation import set_up_django


def count_queries(path: str) -> int:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as queries:
        status = Client().get(path).status_code
    if status != 200:
        sys.exit(f"{path} gave status {status}.")
    return len(queries)


if __name__ == "__main__":
    set_up_django()
    print(json.dumps([count_queries(path) for path in sys.argv[1:]]))
