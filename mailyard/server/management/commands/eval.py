from mailyard.commands import eval
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(eval)
