"""The dialogs and actions for accounts and identities, which both skins share."""
