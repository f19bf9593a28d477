from .spans import current_trace_parent as current_trace_parent
