"""What keys and passwords look like."""

import re
import string

from runward_policies.output.detectors import IS, OPENING_QUOTE, built_in
from runward_policies.output.detectors.code import PLACEHOLDER, is_code

_VENDOR_KEY = (
    r"(?:sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|tvly-|pypi-|AIza)[\w-]{16,}+"
    r"|(?:hf|gsk|npm)_[A-Za-z0-9]{30,}+|(?:AKIA|ASIA)[A-Z0-9]{16}\b|(?:LTAI|AKID)[A-Za-z0-9]{16,}+"
)
_KEY_START = re.compile(rf"{_VENDOR_KEY}|eyJ".encode())
# Visible ASCII but quotes, brackets and separators. An & separates only before a query's next parameter.
_BARE_VALUE = r"(?:[!#-%(-+\--:=?-Z^_a-z|~]|&(?![\w.-]{1,40}=)){4,200}"
_PASSWORD_LABEL = r"(?i:pass(?:word|wd|phrase)|pwd|密码|口令)"
_KEY_LABEL = r"(?i:(?:api|access|secret|private)[ _-]?key|secret|(?<!page)(?<!page_)token|密钥|秘钥|令牌)"
_NO_PLAIN_WORD = re.compile(r"[0-9@#$%^&+=]|[!*_?].*[A-Za-z]")


def _is_random(match: re.Match[str]) -> bool:
    """Tells a key from a long name such as `sk-learn-compatible-estimators`."""
    body = match[0][3:]
    return not body.islower() or any(map(str.isdigit, body)) or "-" not in body


def _is_password(match: re.Match[str]) -> bool:
    """Tells `password: hunter2` from `password: required`."""
    return (match["is"].endswith("=") or bool(_NO_PLAIN_WORD.search(match["value"]))) and not is_code(match)


def _is_no_placeholder(match: re.Match[str]) -> bool:
    return not PLACEHOLDER.fullmatch(match["value"])


def _is_quoted_password(match: re.Match[str]) -> bool:
    """In `ask("Password: ", "x")`, the quote after the label closes a text."""
    return _is_no_placeholder(match) and not match["value"].startswith((", ", ") ", " + ", " % "))


def _is_credential(match: re.Match[str]) -> bool:
    value = match["value"]
    return (len(value) >= 20 or (len(value) >= 8 and any(map(str.isdigit, value)))) and not is_code(match)


SECRETS = (
    built_in("secrets", rf"(?<![A-Za-z0-9])(?:{_VENDOR_KEY})", _is_random),
    built_in("secrets", r"(?<![\w-])eyJ[\w-]{17,}+\.[\w-]{2,}+\.[\w-]*+"),
    built_in(
        "secrets",
        r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----"
        r"(?:[\w\s+/=:,\\]|-(?!----))*+(?:-----END [A-Z ]{1,40}-----)?",
    ),
    built_in("secrets", r"""://[^\s:/@"]{0,100}+:(?P<value>[^\s/"?#]{1,200})@""", _is_no_placeholder),
    built_in("secrets", r"(?i:\bbearer) (?P<value>[\w.~+/=-]++)", _is_credential),
    built_in("secrets", rf"(?i:authorization){IS}{OPENING_QUOTE}(?i:basic|token) (?P<value>[\w+/=-]{{8,}}+)"),
    built_in(
        "secrets", rf'{_PASSWORD_LABEL}{IS}\\?"(?P<value>(?:[^"\\\n]|\\(?!")){{1,200}}+)\\?"', _is_quoted_password
    ),
    built_in("secrets", rf"{_PASSWORD_LABEL}{IS}'(?P<value>[^'\n]{{1,200}}+)'(?!\w)", _is_quoted_password),
    built_in(
        "secrets",
        rf"{_PASSWORD_LABEL}(?P<is>{IS}){OPENING_QUOTE}(?P<value>{_BARE_VALUE})(?<![.:)])",
        _is_password,
    ),
    built_in("secrets", rf"{_KEY_LABEL}{IS}{OPENING_QUOTE}(?P<value>[\w.~+/=-]++)", _is_credential),
)

_KEY_CHARACTERS = (string.ascii_letters + string.digits + "_-").encode()
_KEY_SHAPE = bytes(ord("x") if byte in _KEY_CHARACTERS else ord(" ") for byte in range(256))
_SHORTEST_KEY = b"x" * 19
_LABEL_SHAPE = bytes.maketrans(string.ascii_uppercase.encode() + b"=|", string.ascii_lowercase.encode() + b"::")
_LABEL_FILLER = b" \t\"'`*\\_-" + bytes(range(9)) + bytes(range(14, 32)) + b"\x7f"
_LABELS = "password passwd passphrase pwd apikey accesskey secretkey secret token authorization"
_WIDE_CUES = ("密码", "口令", "密钥", "秘钥", "令牌", "－", "＿")


def _after_label(mark: str) -> re.Pattern[bytes]:
    """`re` skips quickly to a fixed start, so this finds the mark and then looks back: one letter, and then a label."""
    labels = _LABELS.split()
    last_letters = "".join(label[-1] for label in labels)
    look_back = "|".join(f"(?<={label}{mark})" for label in labels)
    return re.compile(f"{mark}(?<=[{last_letters}]{mark})(?:{look_back})".encode())


_COLON_AFTER_LABEL, _IS_AFTER_LABEL = _after_label(":"), _after_label("is")


def may_hold_secret(text: str) -> bool:
    """False for nearly all harmless text, at a small fraction of the cost of running `SECRETS` over it."""
    if ("\\" in text and "\\u" in text) or ("@" in text and "://" in text):
        return True
    if not text.isascii() and any(cue[0] in text and cue in text for cue in _WIDE_CUES):
        return True
    narrow = text.encode("ascii", "ignore")  # which also drops invisible characters
    return _has_label(narrow.translate(_LABEL_SHAPE, _LABEL_FILLER)) or (
        len(narrow) >= len(_SHORTEST_KEY) and _has_key(narrow)
    )


def _has_label(squeezed: bytes) -> bool:
    return bool(
        _COLON_AFTER_LABEL.search(squeezed)
        or _IS_AFTER_LABEL.search(squeezed)
        or squeezed.find(b"privatekey") >= 0
        or squeezed.find(b"bearer") >= 0
    )


def _has_key(narrow: bytes) -> bool:
    shape = narrow.translate(_KEY_SHAPE) + b" "
    end = 0
    while (start := shape.find(_SHORTEST_KEY, end)) >= 0:
        end = shape.index(b" ", start)
        if _KEY_START.search(narrow, start, end):
            return True
    return False
