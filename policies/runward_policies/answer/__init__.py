"""The review of an answer, which applies the output rules and the citation checks."""
