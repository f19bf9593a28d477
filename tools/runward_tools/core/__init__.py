"""What a tool is: the decorator, schemas, arguments and results."""
