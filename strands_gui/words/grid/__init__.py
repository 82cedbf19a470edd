"""The trie, and tracing words through neighbouring cells."""
