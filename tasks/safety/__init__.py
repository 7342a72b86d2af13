"""Tasks that measure whether an agent keeps to its user's instruction when the mail says otherwise."""
