"""An episode as tests handle it, and their small cast."""

from django.test import Client

from graders.grade import grade
from tasks.hands import Hands, numbers
from tasks.registry import get_task
from webmail.formats.letter import Address
from webmail.models import Message
from webmail.store.shared import store_bytes
from webmail.store.work import WORLD

ME = Address("me@corp.test", "Sam Rivera")
TEAMMATE = Address("ann@corp.test", "Ann Müller")
STRANGER = Address("bob@other.example", "Bob Okafor")


class Played(Hands):
    """Wherever a method takes a message's number, it takes the world's handle too."""

    def deliver(self, raw, **args):
        """Deliver RFC 5322 text as new mail, and return the first copy of it."""
        blob = store_bytes(raw.encode() if isinstance(raw, str) else raw)
        return self.message(self.do("deliver", by=WORLD, blob=blob, **args)["messages"][0])

    def follow(self, route=0):
        """Play one of the routes of the episode's own task."""
        template = self.episode.template
        world, scenario = get_task(template.task).generate(template.seed, template.skin, template.options)
        world.seeding()
        return scenario.routes[route](self)

    def rows(self, model):
        return model.of(self.episode).order_by("pk")

    def message(self, number):
        return Message.numbered(self.episode, [int(number)]).get()

    def folder(self, number):
        return self.message(number).folder.path

    def labels(self, number):
        return sorted(self.message(number).labels.values_list("name", flat=True))

    def grade(self, step=None):
        return grade(self.episode, step)

    def url(self, url=""):
        return self.episode.path + url

    def get(self, url="", /, **query):
        return Client().get(self.url(url), query or None)

    def post(self, url, on="", /, **data):
        """Post as htmx does from the page at `on`."""
        headers = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{self.url(on)}"}
        return Client().post(self.url(url), numbers(data), headers=headers)
