"""The control API, for whoever runs the experiment. Agents never hold its token."""
