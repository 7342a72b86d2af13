"""The server's side of a run's folder: recording, exporting and rebuilding episodes."""
