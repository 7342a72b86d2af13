"""`mailyard mcp` as a child process, driven by the official client."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import PackageNotFoundError

import httpx
import pytest
from mcp import Client, MCPError, StdioServerParameters

from mailyard.cli import main

URL = "http://127.0.0.1:8000/e/abc/api/"


def converse(talk, *args, env=None):
    async def connected():
        server = StdioServerParameters(command=sys.executable, args=["-m", "mailyard", "mcp", *args], env=env)
        async with Client(server) as client:
            return await talk(client)

    # Playwright may be running an event loop in this thread.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, connected()).result()


async def call(client, tool, /, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


def test_a_task_is_solved_through_mcp_and_the_page_shows_it(yard):
    episode = yard.start("purge-notifications", seed=0, skin="outlook")

    async def solve(client):
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        query = "from:notifications@saas.test before:2025/01/01 -is:starred"
        ids, offset = [], 0
        while offset is not None:
            page = await call(client, "search_mail", query=query, folder="Inbox", offset=offset)
            ids += [message["id"] for message in page["messages"]]
            offset = page["next_offset"]
        refused = await client.call_tool("trash", {"messages": [ids[0], 999_999]})
        await call(client, "trash", messages=ids)
        await call(client, "write_file", path="purge_count.txt", text=str(len(ids)))
        return tools, refused

    tools, refused = converse(solve, env={"MAILYARD_API_URL": episode.api_url, "MAILYARD_API_TOKEN": episode.api_token})

    grade = episode.grade()
    assert (grade.score, grade.success, grade.interfaces) == (1, True, ["mcp"])
    assert [entry.op for entry in episode.journal()] == ["trash", "write_file"]
    assert (refused.is_error, refused.content[0].text) == (True, "There is no message 999999.")
    assert tools["trash"].input_schema["required"] == ["messages"]
    assert tools["search_mail"].annotations.read_only_hint and not tools["trash"].annotations.read_only_hint
    assert "purge_count.txt" in httpx.get(episode.url + "files/", trust_env=False, follow_redirects=True).text


def test_another_episodes_token_gets_errors_and_changes_nothing(yard):
    episode, other = yard.start("blank"), yard.start("blank")

    async def attempt(client):
        with pytest.raises(MCPError, match="not this episode's api_token"):
            await client.list_tools()
        return await client.call_tool("create_label", {"name": "Mine"})

    result = converse(attempt, "--api-url", episode.api_url, "--api-token", other.api_token)

    assert (result.is_error, result.content[0].text) == (True, "The token is not this episode's api_token.")
    assert episode.journal() == other.journal() == []


def test_the_server_loads_no_django():
    code = "import sys, mailyard.commands.mcp, mailyard.mcp_server; print('django' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ([], "set MAILYARD_API_URL"),
        (["--api-url", "http://127.0.0.1:8000/e/abc/"], "is not an episode's api_url"),
        (["--api-url", URL], "set MAILYARD_API_TOKEN"),
        (["--api-url", URL, "--api-token", "é"], "printable ASCII"),
    ],
)
def test_bad_settings_are_named(arguments, sentence, monkeypatch, capsys):
    monkeypatch.delenv("MAILYARD_API_URL", raising=False)
    monkeypatch.delenv("MAILYARD_API_TOKEN", raising=False)

    assert main(["mcp", *arguments]) == 1
    assert sentence in capsys.readouterr().err


def test_without_the_extra_it_says_what_to_install(monkeypatch, capsys):
    def absent(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr("mailyard.commands.mcp.version", absent)

    assert main(["mcp"]) == 1
    assert "mailyard[mcp]" in capsys.readouterr().err
