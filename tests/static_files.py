"""Each test client builds the middleware anew, and listing the static files costs far more than a request."""

from whitenoise.middleware import WhiteNoiseMiddleware

_FILES = {}


class ListedOnce(WhiteNoiseMiddleware):
    def add_files_from_finders(self):
        if not _FILES:
            super().add_files_from_finders()
            _FILES.update(self.files)
        self.files = _FILES
