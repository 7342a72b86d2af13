"""What a model works with: Mailyard's one action set, and the Gmail API."""

from typing import Any, Literal, get_args

from anyio import to_thread
from inspect_ai.model import Content, ContentImage, ContentText
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParam, ToolParams

from mailyard.actions import GUIDE, Action, BadAction
from mailyard.adapters.inspect.session import current_session
from mailyard.screen import Observation

PAGE_MARK = "Page: "


def browser() -> Tool:
    """The actions of `mailyard.actions`. Each call returns the page as it then is."""

    async def execute(**kwargs: Any) -> list[Content]:
        session = current_session()
        fields = {name: value for name, value in kwargs.items() if value is not None}
        try:
            await to_thread.run_sync(session.act, fields)
            result = "Performed."
        except BadAction as error:
            # A refused action may still have changed the page, and a ToolError could not show that.
            result = f"Error: {error}"
        status = ContentText(
            text=f"{result} Steps left: {0 if session.over else session.trial.max_steps - session.steps}."
        )
        return [status, *shown(await to_thread.run_sync(session.observe))]

    description = f"Act in the webmail, and see the page afterwards.\n{GUIDE}"
    # Inspect would cut a result at 16 KB, which is less than a full list's tree.
    return ToolDef(execute, "browser", description, _parameters(), max_output=0).as_tool()


def gmail_api() -> Tool:
    """Requests to the episode's own Gmail API, and to nothing else."""

    async def execute(method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"], path: str, body: str = "") -> str:
        """Call the mailbox's Gmail REST API. Its URL and token are added for you.

        Args:
            method: The HTTP method.
            path: The path and query, such as gmail/v1/users/me/messages?q=is:unread
            body: The request's JSON, if it has a body.
        """
        try:
            response = await to_thread.run_sync(current_session().call_api, method, path, body)
        except BadAction as error:
            raise ToolError(str(error)) from None
        return f"{response.status_code}\n{response.text}"

    return ToolDef(execute, "gmail_api", max_output=0).as_tool()


def shown(observation: Observation) -> list[Content]:
    parts: list[Content] = [ContentText(text=observation.text)]
    if observation.screenshot_url:
        parts.append(ContentImage(image=observation.screenshot_url))
    return parts


def _parameters() -> ToolParams:
    """The fields of all actions in one flat object, since not every provider takes a union."""
    actions = {kind.model_fields["action"].default: kind.model_json_schema()["properties"] for kind in get_args(Action)}
    properties = {"action": ToolParam(type="string", enum=list(actions), description="What to do.")}
    for fields in actions.values():
        for name, field in fields.items():
            schema = field.get("anyOf", [field])[0]
            users = ", ".join(action for action in actions if name in actions[action])
            kept = {key: schema[key] for key in ("type", "enum", "items") if key in schema}
            properties.setdefault(name, ToolParam(**kept, description=f"For {users}."))
    return ToolParams(properties=properties, required=["action"])
