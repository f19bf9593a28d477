"""A broker's URL as arguments for kombu, which would itself neither verify a server nor hide every password."""

import re
import ssl
from contextlib import suppress
from typing import Any

from kombu.utils.url import parse_url

from runward.errors import PERCENT_ENCODE, UnavailableError

# The parser ends the login at any of these, and takes the password's first part for a port.
_CUT_LOGIN = re.compile(r"://.*[/?#].*@")


def read_url(url: str) -> dict[str, Any]:
    with suppress(ValueError, KeyError):  # their text quotes the URL
        if not _CUT_LOGIN.search(re.sub(r"[?&]ssl_\w+=[^&]*", "", url)):
            arguments = parse_url(url)
            if arguments.get("ssl") or arguments["transport"] in ("rediss", "amqps"):
                arguments["ssl"] = _tls_options(arguments)
            return arguments
    raise UnavailableError(
        "RUNWARD_BROKER_URL is malformed. Write it as amqp://USER:PASSWORD@HOST:PORT/VHOST or "
        f"redis://:PASSWORD@HOST:PORT/NUMBER, with ssl_cert_reqs, if any, as required or none. {PERCENT_ENCODE}"
    )


def without_login(url: str) -> str:
    """Of a URL that `read_url` accepts."""
    return re.sub("://.*@", "://", re.split("[?#]", url)[0])


def _tls_options(arguments: dict[str, Any]) -> dict[str, Any]:
    """The chain and the host name are verified, unless the URL's `ssl_` options say otherwise."""
    given = arguments["ssl"] if isinstance(arguments.get("ssl"), dict) else {}
    options = {"ssl_cert_reqs": ssl.CERT_REQUIRED, **given}
    checks_name = options.pop("ssl_check_hostname", True) and options["ssl_cert_reqs"] != ssl.CERT_NONE
    if arguments["transport"].startswith("redis"):
        return options | {"ssl_check_hostname": checks_name}
    # py-amqp has the same options without the prefix, and checks the name only if it is given one.
    name = {"server_hostname": arguments["hostname"] or "localhost"} if checks_name else {}
    return name | {key if key == "ssl_version" else key.removeprefix("ssl_"): value for key, value in options.items()}
