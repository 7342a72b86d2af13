from mailyard.commands import serve
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(serve)
