import importlib
import pkgutil

from django.apps import AppConfig
from django.db.models.signals import post_migrate

from webmail.store.collation import collate_as_sqlite


class WebmailConfig(AppConfig):
    name = "webmail"

    def ready(self) -> None:
        post_migrate.connect(collate_as_sqlite, sender=self)
        # Operations register themselves on import, and a journal may name any of them.
        mail = importlib.import_module("webmail.mail")
        for module in pkgutil.walk_packages(mail.__path__, "webmail.mail."):
            importlib.import_module(module.name)
