"""Arguments for any operation, made from its schema and from what is in the episode, so that most are accepted."""

from datetime import timedelta
from functools import cache

from tests.played import ME, STRANGER, TEAMMATE

SHARED, ACCOUNT, ALIAS = "help@corp.test", "sam@home.example", "sales@corp.test"
LOGIN = {
    "username": "sam",
    "password": "secret",
    "imap": {"host": "imap.home.example", "port": 993, "security": "ssl"},
    "smtp": {"host": "smtp.home.example", "port": 465, "security": "ssl"},
}
ADDRESSES = [ME.email, TEAMMATE.email, STRANGER.email, SHARED, ACCOUNT, ALIAS]
TEXTS = ["Plan", "plan", "Re: Plan", "Work", "Work/Old", "Straße", "STRASSE", "notes.md", "<b>会議</b>", " ", "", "1"]

_TABLES = {
    **dict.fromkeys(("message", "messages", "parent", "thread"), "message"),
    **dict.fromkeys(("rule", "rules"), "rule"),
    **dict.fromkeys(("todo", "todos"), "todo"),
    "contact": "contact",
    "quick_step": "quickstep",
    "search_folder": "searchfolder",
    "template": "messagetemplate",
}


@cache
def _schema(operation):
    return operation.arguments.model_json_schema()


class Arguments:
    def __init__(self, episode, tables, blobs, rng):
        self.episode, self.tables, self.blobs, self.rng = episode, tables, blobs, rng

    def of(self, operation):
        if operation.name == "add_account":
            return LOGIN | {"email": self.rng.choice(ADDRESSES)}
        self.op, schema = operation.name, _schema(operation)
        self.definitions = schema.get("$defs", {})
        return self._value("", schema)

    def _value(self, name, schema):
        rng = self.rng
        if "$ref" in schema:
            return self._value(name, self.definitions[schema["$ref"].rpartition("/")[2]])
        if "anyOf" in schema:
            return self._value(name, rng.choice(schema["anyOf"]))
        if "enum" in schema:
            return rng.choice(schema["enum"])
        match schema.get("type"), schema.get("format"):
            case "object", _:
                fields, share = schema.get("properties", {}), rng.choice([0.1, 0.3, 0.6])
                given = [key for key in fields if key in schema.get("required", ()) or rng.random() < share]
                return {key: self._value(key, fields[key]) for key in given}
            case "array", _:
                return [self._value(name, schema["items"]) for _ in range(rng.choice([0, 1, 1, 1, 2, 3]))]
            case "boolean", _:
                return rng.random() < 0.6
            case "integer", _:
                return rng.choice(self._numbers(name) or [1])
            case "string", "date" | "date-time" as kind:
                moment = self.episode.now + timedelta(hours=rng.choice([-30, 1, 1, 30]))
                return (moment.date() if kind == "date" else moment).isoformat()
            case "string", _:
                return rng.choice((rng.random() < 0.8 and self._texts(name)) or TEXTS)
        return None

    def _numbers(self, name):
        if name == "draft" or self.op in ("discard_draft", "cancel_send"):
            return [number for number, row in self.tables["message"].items() if row["draft"]]
        if name == "thread" and self.op == "import_mail":
            return [-1, -2, *self._column("message", "thread")]
        if name in _TABLES:
            return list(self.tables[_TABLES[name]])
        if name == "only":
            return [1, 2]
        if name == "step":
            return [self.episode.step, *range(1, self.episode.step + 1)[-5:]]
        return [60, 4000, 200_000, 3_000_000] if name == "seconds" else [0, 0, 1, 5, 500]

    def _texts(self, name):
        in_files = "file" in self.op or self.op == "save_attachment"
        match name:
            case "blob":
                return self.blobs
            case "name" if "data_file" in self.op:
                return self._column("mailbox", "email")
            case "path" | "folder" if in_files and self.op != "import_data_file":
                return self._column("file", "path") + TEXTS[:4]
            case "to" if self.op == "sweep":
                return self._column("folder", "path")
            case "folder" | "folders" | "parent" | "source" | "copy_to":
                paths = self._column("folder", "path")
                return paths + [path for path in paths if "Work" in path] * 3
            case "label" | "labels" | "category" | "add_labels" | "remove_labels":
                return self._column("label", "name")
            case "list":
                return self._column("todolist", "name")
            case "mailbox" | "account":
                return self._column("mailbox", "email")
            case "email" | "sender" | "senders" | "from" | "to" | "cc" | "bcc" | "reply_to" | "forward" | "redirect":
                return ADDRESSES
            case "url":
                return ["https://other.example/plan"]
            case "color":
                return ["blue", "red"]
        return []

    def _column(self, table, field):
        return [row[field] for row in self.tables[table].values()]
