"""Delegates and forwarding addresses, which are two lists of the same shape. Each address is accepted at once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.urls import URLPattern, path
from pydantic import Field, create_model

from webmail.api.calls import Body, Call, Json, endpoint, resource
from webmail.errors import Missing
from webmail.mail.sharing import add_forwarding_address, grant_access, remove_forwarding_address, revoke_access
from webmail.models import Delegate, ForwardingAddress


@dataclass(frozen=True)
class Addresses:
    name: str
    key: str
    model: type[Delegate | ForwardingAddress]
    add: Callable[..., Any]
    remove: Callable[..., Any]

    def urls(self) -> list[URLPattern]:
        plain = endpoint()
        return [
            path(self.name, resource(GET=plain(self.every), POST=plain(self.create))),
            path(f"{self.name}/<path:email>", resource(GET=plain(self.get), DELETE=plain(self.delete))),
        ]

    def every(self, call: Call) -> Json:
        rows = self.model.of(call.episode).filter(mailbox=call.mailbox).order_by("pk")
        found = [{self.key: row.email, "verificationStatus": "accepted"} for row in rows]
        return {self.name: found} if found else {}

    def get(self, call: Call, email: str) -> Json:
        for shown in self.every(call).get(self.name, ()):
            if shown[self.key].lower() == email.strip().lower():
                return shown
        raise Missing(f"{email} is not among the {self.name}.")

    def create(self, call: Call) -> Json:
        shape = create_model(
            self.name, __base__=Body, email=(str, Field(alias=self.key)), verification_status=(str, "")
        )
        email = call.body(shape).model_dump()["email"]
        call.act(self.add, email=email)
        return self.get(call, email)

    def delete(self, call: Call, email: str) -> None:
        call.act(self.remove, email=email)


DELEGATES = Addresses("delegates", "delegateEmail", Delegate, grant_access, revoke_access)
FORWARDING = Addresses(
    "forwardingAddresses", "forwardingEmail", ForwardingAddress, add_forwarding_address, remove_forwarding_address
)
