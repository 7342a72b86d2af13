"""A scripted OpenAI-compatible endpoint on loopback."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest


def completion(text):
    return 200, {"choices": [{"message": {"content": text}}], "usage": {"prompt_tokens": 7, "completion_tokens": 2}}


@pytest.fixture
def endpoint():
    """Set `endpoint.script` to a function from a request's messages to a status and a body."""
    endpoint = SimpleNamespace(requests=[], bodies=[])

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            endpoint.requests.append((self.path, self.headers["Authorization"], body["model"]))
            endpoint.bodies.append(body)
            status, reply = endpoint.script(body["messages"])
            self.send_response(status)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        endpoint.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield endpoint
        server.shutdown()


def numbers(tree, label):
    """The numbers of the elements whose line starts with the pattern `label`."""
    return [int(number) for number in re.findall(rf"^ *\[(\d+)\] {label}", tree, re.MULTILINE)]


def solve_easy_reply(instruction, tree, step):
    """The action that solves seed 0 of `easy_reply` at this step, from what an agent sees alone."""
    sender, subject = re.search(r'(\S+ \S+) is waiting .* "(.+?)"', instruction).groups()
    if step == 0:
        return {"action": "click", "element": numbers(tree, f'link "[Uu]nread, {sender} {subject}')[0]}
    if step == 1:
        return {"action": "click", "element": numbers(tree, '(?:button|link) "Reply"')[-1]}
    if step == 2:
        reference = re.findall(r"consignment number (TK-\d{5})", tree)[-1]
        body = numbers(tree, 'textbox "Message [Bb]ody"')[0]
        return {"action": "type", "element": body, "text": f"Hello,\nPlease go ahead with {reference}."}
    return {"action": "key", "key": "Control+Enter"} if step == 3 else {"action": "done", "answer": "Sent"}
