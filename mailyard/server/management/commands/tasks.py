from mailyard.commands import tasks
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(tasks)
