"""The dialogs. Each is imported only when it is first opened."""
