from datetime import datetime
from zoneinfo import available_timezones

from pydantic import field_validator

from tasks.registry import task
from tasks.scenario import Options, Scenario
from tasks.world.builder import World
from webmail.formats.addresses import is_valid_email, parse_addresses
from webmail.formats.letter import Address


class BlankOptions(Options):
    owner: str = "Sam Rivera <me@mailyard.test>"
    zone: str = "UTC"
    clock: datetime = datetime.fromisoformat("2026-10-20T10:30")

    @field_validator("owner")
    @classmethod
    def _one_address(cls, owner: str) -> str:
        addresses = parse_addresses(owner)
        if len(addresses) != 1 or not is_valid_email(addresses[0].email):
            raise ValueError(f"The owner {owner!r} is not an email address.")
        return owner

    @field_validator("zone")
    @classmethod
    def _known_zone(cls, zone: str) -> str:
        if zone != "UTC" and zone not in available_timezones():
            raise ValueError(f"There is no time zone {zone!r}. Give a name such as Europe/Berlin.")
        return zone

    @field_validator("clock")
    @classmethod
    def _within_reach(cls, clock: datetime) -> datetime:
        if not 1971 <= clock.year <= 2999:
            raise ValueError("The clock must be within the years 1971 to 2999.")
        return clock


@task("blank", title="An empty mailbox", difficulty=0, skins=["gmail", "outlook"], options=BlankOptions)
def blank(world: World) -> Scenario:
    options = BlankOptions(**world.options)
    [owner] = parse_addresses(options.owner)
    world.set_clock(options.clock, options.zone)
    world.set_owner(Address(owner.email, owner.name or owner.email.partition("@")[0]))
    return Scenario(f"This is the empty mailbox of {owner.email}. There is nothing to do, and nothing is scored.", [])
