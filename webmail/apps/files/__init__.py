"""The Files app, as a side panel and as a page. Every skin has it."""
