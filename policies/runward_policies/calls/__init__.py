"""Rules about calls: which tool, which arguments, who approves, and what a model call may cost."""
