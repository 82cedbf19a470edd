"""The page for a phone on the same network: a third front on the session, beside the window and the command."""
