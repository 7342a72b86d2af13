"""An episode's mail as named tools with JSON arguments. `mailyard mcp` offers them over MCP."""
