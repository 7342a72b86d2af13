from mailyard.commands import mcp
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(mcp)
