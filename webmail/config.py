import importlib
import pkgutil

from django.apps import AppConfig


class WebmailConfig(AppConfig):
    name = "webmail"

    def ready(self) -> None:
        # Operations register themselves on import, and a journal may name any of them.
        mail = importlib.import_module("webmail.mail")
        for module in pkgutil.walk_packages(mail.__path__, "webmail.mail."):
            importlib.import_module(module.name)
