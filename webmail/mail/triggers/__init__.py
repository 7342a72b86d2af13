"""Triggers: what the world does in answer to the user. They are stored with the template, and no page shows them."""
