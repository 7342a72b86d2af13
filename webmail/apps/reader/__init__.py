"""Reading one message, in any skin: its body, links, attachments and original."""
