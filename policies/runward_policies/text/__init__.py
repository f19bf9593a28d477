"""Words, sentences and URLs, in forms that can be compared."""
