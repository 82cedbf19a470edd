"""Letter Boxed's box."""
