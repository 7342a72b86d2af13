"""The product's settings, with a data folder that leaves the user's own alone."""

import atexit
import os
import shutil
import tempfile

os.environ["MAILYARD_DATA"] = tempfile.mkdtemp(prefix="mailyard-tests-")
atexit.register(shutil.rmtree, os.environ["MAILYARD_DATA"], ignore_errors=True)

from mailyard.server.settings import *  # noqa: E402, F403
