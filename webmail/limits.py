"""What Mailyard takes at most. docs/limits.md states each figure, and a test holds the two equal.

The length of a single field, such as a label's name, stays beside the operation that checks it.
"""

MIB = 1 << 20
GIB = 1 << 30

# Uploads
MAX_IMPORT_BYTES = 20 * GIB
MAX_MESSAGE_BYTES = 150 * MIB
MAX_REQUEST_BYTES = 50 * MIB
MAX_FILE_BYTES = 50 * MIB
MAX_DATA_FILE_BYTES = 200 * MIB
MAX_API_MESSAGE_BYTES = 35 * MIB
MAX_ATTACHED_BYTES = 25 * MIB
MAX_UPLOADED_FILES = 100

# Mail
MAX_MESSAGES = 500_000
MAX_DATA_FILE_MESSAGES = 50_000
MAX_MIME_DEPTH = 50
MAX_MIME_PARTS = 5000
MAX_HEADERS = 5000
MAX_HEADER_BYTES = 2 * MIB
MAX_RECIPIENTS = 500
MAX_SCHEDULED = 100

# Searches
MAX_SEARCH_LENGTH = 2000
MAX_SEARCH_TERMS = 150
# SQLite's parser has a stack of 100. A level of Gmail's brackets can take ten of it, and one of Outlook's more.
MAX_GMAIL_SEARCH_DEPTH = 6
MAX_OUTLOOK_SEARCH_DEPTH = 4

# Rules
MAX_RULES = 1000
MAX_FILTER_FILE_BYTES = 10 * MIB
MAX_RULE_CONDITIONS = 20
MAX_CONDITION_VALUES = 50

# The defaults of two settings of the server
MAX_EPISODES = 100_000
IDLE_TIME = "24h"

# What stays when nothing uses it
SPARE_TEMPLATES = 500
LOOSE_MINUTES = 30
REMEMBERED_EXPIRIES = 100_000


def size_text(size: int) -> str:
    """A limit in bytes, as refusals and the manual give it."""
    if size % MIB:
        return f"{size:,} bytes"
    return f"{size // MIB} MB" if size % GIB else f"{size // GIB} GB"
