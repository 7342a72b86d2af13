"""The product's settings, with a data folder that leaves the user's own alone."""

import atexit
import os
import shutil
import tempfile

import dj_database_url

os.environ["MAILYARD_DATA"] = tempfile.mkdtemp(prefix="mailyard-tests-")
atexit.register(shutil.rmtree, os.environ["MAILYARD_DATA"], ignore_errors=True)

from mailyard.server.settings import *  # noqa: E402, F403

HOST_NAMES = ["testserver"]
MIDDLEWARE[MIDDLEWARE.index("whitenoise.middleware.WhiteNoiseMiddleware")] = "tests.static_files.ListedOnce"  # noqa: F405

if _postgres := os.environ.get("MAILYARD_TEST_POSTGRES"):
    DATABASES = {"default": dj_database_url.parse(_postgres, conn_max_age=None)}
