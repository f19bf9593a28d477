"""The tools that any agent may list without writing code."""

from runward_tools.builtin import arithmetic, dates, formats, read_source, research, waits
from runward_tools.core.definition import Tool

_TOOLS: tuple[Tool, ...] = (
    research.research_search,
    research.fetch_web_page,
    research.extract_key_points,
    research.summarize_docs,
    read_source.read_source,
    arithmetic.calculate,
    dates.get_current_time,
    dates.check_date,
    dates.add_to_date,
    dates.time_between,
    dates.convert_time_zone,
    formats.convert_format,
    waits.ask_user,
    waits.wait_until,
)

# These reach nothing outside their run but its model, and do not depend on the time.
SELF_CONTAINED: tuple[Tool, ...] = (
    research.extract_key_points,
    research.summarize_docs,
    read_source.read_source,
    arithmetic.calculate,
    dates.check_date,
    dates.add_to_date,
    dates.time_between,
    dates.convert_time_zone,
    formats.convert_format,
)
BUILTIN_TOOLS: dict[str, Tool] = {tool.name: tool for tool in _TOOLS}
