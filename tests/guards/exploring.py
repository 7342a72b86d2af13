"""Finding every request that a skin's pages can make, by following their links, buttons and forms."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from html.parser import HTMLParser
from json import loads
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.db import transaction
from django.test import Client

from tests.played import ME, STRANGER
from tests.webmail.test_every_view import ARRANGEMENT
from webmail.formats.letter import Address

# It leaves a text node or either kind of quoted attribute. It has no slash, so that it can name a file or a folder.
PLANTED = "a\" data-planted=1 ' data-planted=2 ><form data-planted=3>"
BODY = """<p>Readable</p><script data-planted>document.title = "ran"</script>
<style data-planted>body { display: none }</style><link data-planted rel=stylesheet href=planted>
<base data-planted href=/planted/><meta data-planted http-equiv=refresh content="0;url=planted">
<form data-planted action=planted><input data-planted name=to autofocus><button data-planted>Go</button></form>
<div data-planted hx-post=planted hx-trigger=load data-hx-get=planted data-hx-trigger=load id=dialog>htmx</div>
<div data-planted data-do=delete data-body class=scrim
 style="position:fixed;inset:0;background:url(planted)">Cover</div>
<img data-planted src=planted onerror="document.title = 'ran'" name=querySelector alt='"><i data-planted>'>
<a data-planted href="javascript:planted()">Link</a><iframe data-planted src=planted></iframe>
<svg data-planted onload=planted()></svg></div></div></template><i data-planted>End</i>"""


def furnish(world, build, skin, text):
    """An episode that has `text` wherever a user or a sender chooses the words."""
    author = Address(STRANGER.email, text)
    documents = {"md": f"# {text}\n\n{BODY}\n\n[a](javascript:planted())", "csv": f"{text},b\n1,{text}\n", "txt": text}
    files = [world.attachment(f"{text}.{suffix}", content) for suffix, content in documents.items()]
    headers = [("List-Unsubscribe", "<https://other.example/\"'data-planted=1>"), ("List-Id", text)]
    fields = {"html": BODY, "cc": [Address("cy@other.example", text)], "attachments": files}
    letter = world.letter(author, text, text, headers=headers, reply_to=(author,), **fields)
    mail = world.add_mail(letter, labels=[text])
    world.add_mail(world.letter(author, text, f"{text} https://other.example/{text}", date=world.ago(2)), text)
    world.add_mail(world.letter(ME, text, text, to=[author], date=world.ago(1), **fields), "Drafts")
    for suffix, content in documents.items():
        world.add_file(f"{text}/{text}.{suffix}", content)
    played = build(skin=skin)
    criteria = {"conditions": [{"kind": "subject_contains", "values": [text]}]}
    played.do("save_rule", name=text, criteria=criteria, actions={"labels": [text], "folder": text})
    played.do("save_rule", name=f"{text}2", criteria={"subject": text}, actions={"labels": [text]})
    played.do("save_search_folder", name=text, criteria=criteria)
    played.do("save_quick_step", name=text, description=text, actions={"labels": [text]})
    played.do("save_template", name=text, subject=text, html=BODY)
    played.do("set_signature", text=text)
    played.do("add_identity", email="alias@corp.test", name=text, signature=text)
    played.do("set_auto_reply", enabled=True, subject=text, inside_text=text, outside_text=text)
    played.do("create_contact", email=author.email, **dict.fromkeys(("name", "company", "title", "notes"), text))
    played.do("create_todo_list", name=text)
    played.do("create_todo", title=text, notes=text, message=mail)
    played.do("flag", messages=[mail])
    return played, int(mail)


@dataclass(frozen=True)
class Ask:
    method: str
    path: str
    fields: tuple[tuple[str, str], ...] = ()

    @property
    def traits(self):
        """Requests with the same route and fields show the same view of different things."""
        path = self.path.partition("?")[0]
        route = path if "attachments" in path else re.sub(r"\b\d+\b", "1", path)
        return {(self.method, route, name) for name in ("", *dict(self.fields)) if name not in ARRANGEMENT}

    def send(self, played):
        """The response. Whatever the request changed is taken back."""
        client, url, data = Client(), played.url(self.path), urlencode(self.fields)
        headers = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{played.url()}"}
        with taken_back():
            if self.method == "GET":
                return client.get(f"{url}{'&' if '?' in url else '?'}{data}", headers=headers, follow=True)
            return client.post(url, data, "application/x-www-form-urlencoded", headers=headers)


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.planted, self._targets, self._form = [], [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        if "data-planted" in attrs or attrs.get("href", "").startswith("javascript:"):
            self.planted.append(self.get_starttag_text())
        own = [(attrs["name"], attrs.get("value", ""))] if "name" in attrs else []
        own += [(name, str(value)) for name, value in loads(attrs.get("hx-vals", "{}")).items()]
        if tag == "form":
            self._form = []
        elif self._form is not None and tag in ("input", "textarea"):
            self._form += own
        method = "POST" if "hx-post" in attrs or attrs.get("method") == "post" else "GET"
        url = next((attrs[key] for key in ("hx-post", "hx-get", "formaction", "action", "href") if attrs.get(key)), "#")
        if not re.match(r"[a-z]+:|/|#", url):
            self._targets.append((method, url, own, [] if tag == "a" or self._form is None else self._form))

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None

    def asks(self):
        for method, url, own, form in self._targets:
            parts = urlsplit(url)
            path, query = (parts.path, parse_qsl(parts.query, True)) if method == "GET" else (url, [])
            yield Ask(method, path, tuple((dict(form) | dict(query) | dict(own)).items()))


def explore(played, mail):
    """(request, page), until no request has a new route or field."""
    draft = tuple(dict.fromkeys(("subject", "to", "cc", "from", "body", "quote"), "").items())
    waiting = [Ask("GET", path) for path in ("", "files/", f"owa/mail?open={mail}", f"messages/{mail}/original")]
    waiting += [Ask("POST", "editor/save", draft), Ask("GET", "editor/suggestions", (("q", "a"),))]
    # These are asked for by scripts.
    waiting += [Ask("POST", "owa/open", (("id", str(mail)),)), Ask("GET", "templates/list")]
    waiting += [Ask("GET", f"{skin}/compose/new", (("subject", PLANTED), ("to", PLANTED))) for skin in ("mail", "owa")]
    seen = set()
    for ask in waiting:
        if not ask.traits <= seen:
            seen |= ask.traits
            response = ask.send(played)
            page = Page(response.text if "html" in response.get("Content-Type", "") else "")
            waiting += page.asks()
            yield ask, page
