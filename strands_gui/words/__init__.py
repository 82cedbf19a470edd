"""Word lists, the trie, anagrams and word meaning."""
