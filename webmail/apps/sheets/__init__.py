"""The sheet viewer, for CSV and xlsx files in Files and in mail."""
