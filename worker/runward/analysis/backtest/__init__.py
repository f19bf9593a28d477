"""Past tasks under another agent file: a live model, tools that answer from the record, and a comparison by run."""
