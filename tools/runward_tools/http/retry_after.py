"""The Retry-After header."""

import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds to wait, whether the header gives a number or a date. None if it is absent or malformed."""
    value = headers.get("retry-after", "")
    if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", value):
        return float(value)
    date = parsedate_tz(value)
    return max(0.0, mktime_tz(date) - time.time()) if date and date[0] < 10_000 else None
