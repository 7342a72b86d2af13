"""The apps beside the mail, shared by the skins."""
