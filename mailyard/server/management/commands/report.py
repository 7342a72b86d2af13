from mailyard.commands import report
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(report)
