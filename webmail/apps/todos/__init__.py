"""What Gmail's Tasks and Outlook's To Do share."""
