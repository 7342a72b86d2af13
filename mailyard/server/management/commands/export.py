from mailyard.commands import export
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(export)
