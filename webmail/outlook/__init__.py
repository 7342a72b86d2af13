"""The Outlook Web skin: URLs and thin views."""
