"""The operations that a caller may perform, and their place in the OpenAPI document."""

import inspect
from typing import Any

from pydantic.json_schema import models_json_schema

from mailyard.server.api.schemas import OperationInfo
from webmail.store.registry import Operation, agent_operations

_REF = "#/components/schemas/operation.{model}"


def describe(operation: Operation) -> OperationInfo:
    return OperationInfo(
        op=operation.name,
        description=inspect.getdoc(operation.function) or "",
        undoable=operation.undoable,
        arguments=operation.arguments.model_json_schema(),
    )


def document_operations(document: dict[str, Any]) -> None:
    """Give the route's body one alternative for each operation, told apart by `op`."""
    operations = agent_operations()
    refs, found = models_json_schema([(op.arguments, "validation") for op in operations], ref_template=_REF)
    schemas = {f"operation.{name}": schema for name, schema in found["$defs"].items()}
    mapping = {op.name: refs[op.arguments, "validation"]["$ref"] for op in operations}
    for name, ref in mapping.items():
        schema = schemas[ref.rpartition("/")[2]]
        schema["properties"] = {"op": {"type": "string", "const": name}, **schema["properties"]}
        schema["required"] = ["op", *schema.get("required", [])]
    schemas["Call"] = {
        "oneOf": [{"$ref": ref} for ref in mapping.values()],
        "discriminator": {"propertyName": "op", "mapping": mapping},
    }
    document["components"]["schemas"].update(schemas)
