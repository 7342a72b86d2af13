"""A task in each skin, done as an agent that sees only pixels does it.

Locators stand in for its eyes: they say where a control is drawn. Only the mouse and the keyboard act, and nothing
scrolls by itself, so a control that is covered, clipped or off screen fails the task.
"""

import pytest

from mailyard.browser import VIEWPORT, settle


class Hands:
    def __init__(self, page):
        self.page = page

    def click(self, role, name, index=0, exact=True):
        box = self.page.get_by_role(role, name=name, exact=exact).nth(index).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert 0 < x < VIEWPORT["width"] and 0 < y < VIEWPORT["height"], f"{role} {name!r} is off screen"
        self.page.mouse.click(x, y)
        settle(self.page)

    def type(self, text, then=None):
        self.page.keyboard.type(text)
        if then:
            self.page.keyboard.press(then)
        settle(self.page)

    def choose(self, combobox, option, index=0):
        self.click("combobox", combobox, index)
        self.click("option", option)


def test_a_gmail_filter_is_made_with_the_mouse_and_keys_alone(start, show):
    played = start("large-attachment-filter", 0, "gmail")
    hands = Hands(show(played))

    hands.click("button", "Show search options")
    hands.click("textbox", "From")
    hands.type("@partner.test")
    hands.click("textbox", "Size value")
    hands.type("10")
    hands.click("checkbox", "Has attachment")
    hands.click("button", "Create filter")
    hands.choose("Label", "New label…")
    hands.type("Large-Partner", then="Enter")
    for box in ("Skip the Inbox", "Never send it to Spam", "Also apply filter"):
        hands.click("checkbox", box, exact=False)
    hands.click("button", "Create filter")

    assert played.grade().success, played.grade()


@pytest.mark.heavy
def test_an_outlook_rule_is_made_with_the_mouse_and_keys_alone(start, show):
    played = start("invoice-filter", 0, "outlook")
    hands = Hands(show(played))

    hands.click("link", "Settings")
    hands.click("link", "Mail", index=-1)
    hands.click("button", "Add new rule")
    hands.type("Vendor invoices")
    hands.choose("Condition", "Sender address includes")
    hands.click("textbox", "Sender address includes")
    hands.type("@vendor.test")
    hands.click("button", "Add another condition")
    hands.choose("Condition", "Subject includes", index=1)
    hands.click("textbox", "Subject includes")
    hands.type("invoice")
    hands.choose("Action", "Move to")
    hands.choose("Folder", "New folder…")
    hands.click("textbox", "New folder name")
    hands.type("Invoices")
    hands.click("button", "Create")
    hands.click("button", "Add another action")
    hands.choose("Action", "Categorize", index=1)
    hands.choose("Category", "To Pay")
    hands.click("button", "Save")
    hands.click("button", "Run rule now", index=-1)

    assert played.grade().success, played.grade()
