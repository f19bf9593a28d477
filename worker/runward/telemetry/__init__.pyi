from . import otlp as otlp
from .spans import current_trace_parent as current_trace_parent
