from mailyard.commands import open
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(open)
