"""Mail as plain data, and the file formats that carry it. Nothing here touches the database."""
