"""An episode's tools over MCP. It knows only the episode's `api_url` and `api_token`, and loads no Django."""

import json
from importlib.metadata import version
from typing import Any

import httpx
from mcp import MCPError, stdio_server, types
from mcp.server.lowlevel import Server

from mailyard.client import SECONDS_TO_ANSWER, is_loopback
from mailyard.errors import MailyardError, cause_of

INSTRUCTIONS = (
    "These tools work in one user's mail. Start with list_mailboxes, which also gives the date, and search_mail. "
    "Operations take message ids, so to act on a conversation give each of its messages. "
    "An operation's reply has the `step` that undo takes."
)


class Relay:
    def __init__(self, http: httpx.AsyncClient, api_url: str) -> None:
        self._http = http
        self._url = f"{api_url.rstrip('/')}/tools"

    async def list_tools(self, context: object, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        try:
            reply = await self._request("GET")
        except MailyardError as error:
            raise MCPError(types.INVALID_REQUEST, str(error)) from None
        return types.ListToolsResult(tools=[_tool(described) for described in reply["tools"]])

    async def call_tool(self, context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            reply = await self._request("POST", json.dumps({"name": params.name, "arguments": params.arguments or {}}))
        except MailyardError as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
        text = json.dumps(reply, ensure_ascii=False)
        return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=reply)

    async def _request(self, method: str, body: str | None = None) -> Any:
        try:
            response = await self._http.request(method, self._url, content=body)
        except httpx.HTTPError as error:
            raise MailyardError(f"Mailyard did not answer at {self._url}: {cause_of(error)}") from None
        try:
            reply = response.json()
            if response.is_success:
                return reply
            raise MailyardError(reply["detail"])
        except (ValueError, KeyError, TypeError):
            raise MailyardError(f"{self._url} gave an unexpected reply, with status {response.status_code}.") from None


async def serve(api_url: str, api_token: str) -> None:
    """Answer on standard input and output until the client closes them."""
    headers = {"Authorization": f"Bearer {api_token}", "Content-Type": "application/json"}
    # A proxy named in the environment can't reach this machine's loopback.
    async with httpx.AsyncClient(
        headers=headers, timeout=SECONDS_TO_ANSWER, trust_env=not is_loopback(api_url)
    ) as http:
        relay = Relay(http, api_url)
        server = Server(
            "mailyard",
            version=version("mailyard"),
            instructions=INSTRUCTIONS,
            on_list_tools=relay.list_tools,
            on_call_tool=relay.call_tool,
        )
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())


def _tool(described: dict[str, Any]) -> types.Tool:
    return types.Tool(
        name=described["name"],
        description=described["description"],
        input_schema=described["input_schema"],
        annotations=types.ToolAnnotations(read_only_hint=described["read_only"], open_world_hint=False),
    )
