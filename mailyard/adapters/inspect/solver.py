"""The default agent: a tool loop that sends only the latest page, since a task can take hundreds of steps."""

from inspect_ai.model import ChatMessage, ContentText, execute_tools, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

from mailyard.adapters.inspect.session import current_session
from mailyard.adapters.inspect.tools import PAGE_MARK


@solver
def mailbox_agent() -> Solver:
    """Runs until the model says `done`, replies without a tool call, or has used the task's steps."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        session = current_session()
        # Inspect refuses a malformed call before the session can count it, so turns are limited too.
        for _ in range(session.trial.max_steps):
            state.output = await get_model().generate(_with_latest_page(state.messages), state.tools)
            state.messages.append(state.output.message)
            if not state.output.message.tool_calls:
                break
            results, _output = await execute_tools(state.messages, state.tools)
            state.messages.extend(results)
            if session.over:
                break
        return state

    return solve


def _with_latest_page(messages: list[ChatMessage]) -> list[ChatMessage]:
    earlier = [index for index, message in enumerate(messages) if _shows_page(message)][:-1]
    kept = list(messages)
    for index in earlier:
        # Providers may cache by a message's id, so the shorter one has its own.
        message = messages[index]
        kept[index] = message.model_copy(update={"content": message.content[:1], "id": f"{message.id}-brief"})
    return kept


def _shows_page(message: ChatMessage) -> bool:
    """Such a message has some words, and then the page."""
    parts = [] if message.role == "assistant" or isinstance(message.content, str) else message.content[1:2]
    return any(isinstance(part, ContentText) and part.text.startswith(PAGE_MARK) for part in parts)
