from mailyard.commands import regrade
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(regrade)
