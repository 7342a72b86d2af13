from django.db import models

from webmail.models.content import Blob
from webmail.models.keys import Owned


class File(Owned):
    """A file in the Files app, or a folder where there is no blob."""

    path = models.TextField(help_text="From the root, without a leading slash: `Documents/policy.md`.")
    blob = models.ForeignKey(Blob, models.DO_NOTHING, null=True, related_name="files")
    size = models.BigIntegerField(default=0)
    modified = models.DateTimeField()

    unique_name = ("path",)

    def __str__(self) -> str:
        return self.path

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def is_folder(self) -> bool:
        return self.blob_id is None
