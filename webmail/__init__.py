"""The mail product. It knows nothing of tasks or scores."""
