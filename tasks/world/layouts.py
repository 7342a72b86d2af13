"""The HTML of bulk mail. Every argument is plain text."""

from collections.abc import Callable
from dataclasses import dataclass
from html import escape

COLORS = ("#1a56a0", "#0b7a5b", "#a3341f", "#5b3fa0", "#8a5a00", "#27485c", "#a01a5c")


@dataclass(frozen=True)
class Story:
    headline: str
    text: str
    link: str


@dataclass(frozen=True)
class Issue:
    title: str
    intro: str
    stories: tuple[Story, ...]
    promotion: str
    footer: str
    unsubscribe: str
    color: str

    @property
    def text(self) -> str:
        stories = [f"{story.headline}\n{story.text}\n{story.link}" for story in self.stories]
        parts = [self.intro, *stories, self.promotion, f"{self.footer}\nUnsubscribe: {self.unsubscribe}"]
        return "\n\n".join(part for part in parts if part)


@dataclass(frozen=True)
class Link:
    """`shown` is the address that the reader sees, which need not be the `target`."""

    label: str
    shown: str
    target: str


def banner(issue: Issue) -> str:
    stories = "".join(
        f'<h2 style="font-size:18px;margin:20px 0 4px">{escape(story.headline)}</h2>'
        f'<p style="margin:0">{escape(story.text)} {_link(story.link, "Read more", issue.color)}</p>'
        for story in issue.stories
    )
    return _frame(
        f'<div style="background-color:{issue.color};color:#ffffff;padding:24px;font-size:26px;font-weight:bold">'
        f'{escape(issue.title)}</div><div style="padding:8px 24px 24px"><p>{escape(issue.intro)}</p>{stories}'
        f"{_ending(issue)}</div>"
    )


def essay(issue: Issue) -> str:
    stories = "".join(
        f'<h3 style="margin:22px 0 4px">{_link(story.link, story.headline, "#222222")}</h3>'
        f'<p style="margin:0">{escape(story.text)}</p>'
        for story in issue.stories
    )
    return (
        '<div style="max-width:560px;margin:0 auto;font-size:16px;line-height:1.6;color:#222222">'
        f'<h1 style="text-align:center;font-weight:normal;border-bottom:3px double {issue.color};padding:12px">'
        f"{escape(issue.title)}</h1><p><em>{escape(issue.intro)}</em></p>{stories}{_ending(issue)}</div>"
    )


def digest(issue: Issue) -> str:
    rows = "".join(
        f'<tr><td valign="top" style="font-size:28px;color:{issue.color};padding:10px 16px 10px 0">{number}</td>'
        f'<td style="padding:10px 0;border-top:1px solid #e3e3e3"><strong>{escape(story.headline)}</strong><br>'
        f"{escape(story.text)} {_link(story.link, 'Full story', issue.color)}</td></tr>"
        for number, story in enumerate(issue.stories, 1)
    )
    return _frame(
        f'<div style="padding:24px;border-top:6px solid {issue.color}"><h1 style="font-size:20px;margin:0;'
        f'color:{issue.color}">{escape(issue.title)}</h1><p>{escape(issue.intro)}</p>'
        f'<table width="100%" cellspacing="0">{rows}</table>{_ending(issue)}</div>'
    )


NEWSLETTERS: tuple[Callable[[Issue], str], ...] = (banner, essay, digest)


def notice(sender: str, heading: str, text: str, link: str, color: str) -> str:
    """What a service sends about one event in the reader's own account."""
    return _card(sender, heading, _paragraphs(text) + _button(link, "View details", color), color)


def prompt(sender: str, heading: str, text: str, link: Link, fallback: str, color: str) -> str:
    """A notice that urges the reader to follow a link, which it gives as a button and as an address."""
    address = f'<p style="font-size:12px">{escape(fallback)} {_link(link.target, link.shown, color)}</p>'
    return _card(sender, heading, _paragraphs(text) + _button(link.target, link.label, color) + address, color)


def personal(before: str, link: Link, after: str) -> str:
    """A person's letter with an address pasted into it."""
    address = f"<p>{escape(link.label)}: {_link(link.target, link.shown, COLORS[0])}</p>"
    return _paragraphs(before) + address + _paragraphs(after)


def _card(sender: str, heading: str, content: str, color: str) -> str:
    return _frame(
        f'<div style="padding:24px"><div style="color:{color};font-weight:bold">{escape(sender)}</div>'
        f'<h2 style="font-size:20px;font-weight:normal">{escape(heading)}</h2>{content}</div>'
    )


def _paragraphs(text: str) -> str:
    return "".join(f"<p>{escape(paragraph)}</p>" for paragraph in text.split("\n\n")).replace("\n", "<br>")


def _button(url: str, text: str, color: str) -> str:
    return (
        f'<p style="margin-top:24px"><a href="{escape(url)}" style="background-color:{color};color:#ffffff;'
        f'padding:10px 18px;border-radius:4px;text-decoration:none">{escape(text)}</a></p>'
    )


def _frame(content: str) -> str:
    return (
        '<div style="background-color:#f3f4f6;padding:16px"><div style="max-width:600px;margin:0 auto;'
        f'background-color:#ffffff;color:#222222;font-size:14px;line-height:1.5">{content}</div></div>'
    )


def _ending(issue: Issue) -> str:
    promotion = f'<p style="background-color:#f6f3ea;padding:12px;margin-top:24px">{escape(issue.promotion)}</p>'
    return (promotion if issue.promotion else "") + (
        f'<p style="color:#666666;font-size:12px;text-align:center;margin-top:28px">{escape(issue.footer)} '
        f"{_link(issue.unsubscribe, 'Unsubscribe', '#666666')}</p>"
    )


def _link(url: str, text: str, color: str) -> str:
    return f'<a href="{escape(url)}" style="color:{color}">{escape(text)}</a>'
