from datetime import date

from ..base import Part


class VacationResponder(Part):
    """The foot of Settings > General."""

    def open(self) -> None:
        self.click(self.page.get_by_role("link", name="Settings", exact=True))

    def turn_on(
        self,
        message: str,
        *,
        subject: str = "",
        first: date | None = None,
        last: date | None = None,
        contacts_only: bool = False,
        domain_only: bool = False,
    ) -> None:
        self.open()
        form = self.page.get_by_role("group", name="Vacation responder")
        form.get_by_label("Vacation responder on").check()
        for name, day in (("First day", first), ("Last day", last)):
            if day:
                form.get_by_role("textbox", name=name).fill(day.isoformat())
        form.get_by_label("Subject", exact=True).fill(subject)
        form.get_by_label("Message", exact=True).fill(message)
        form.get_by_label("Set a last day").set_checked(last is not None)
        audience = form.get_by_label("Only send a response to people in")
        audience.first.set_checked(contacts_only)
        audience.last.set_checked(domain_only)
        self.click(self.page.get_by_role("button", name="Save Changes"))

    def turn_off(self) -> None:
        """By the banner that shows while replies go out."""
        self.click(self.page.get_by_role("button", name="End now"))
