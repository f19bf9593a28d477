"""Telling source code that says where a secret comes from, as `connect(password=password)` does, from the secret."""

import re

_CONTEXT_CHARS = 300
PLACEHOLDER = re.compile(
    r"(?:\$[A-Z]+(?:_[A-Z]+)+|\$PASSWORD|\$?\{\{? ?[A-Za-z_.]* ?\}\}?|%(?:\([a-z_]+\))?[sr]|<[A-Za-z_ -]+>|\*{3,})"
    r"""(?=[\s,;)"'`@&\\]|\Z)"""
)
_NAME = re.compile(r"\$?[A-Za-z_]\w*+(?:(?:\.|->)[A-Za-z_]\w*+)*+", re.ASCII)
_CONSTANT = re.compile("None|null|nil|undefined|[Tt]rue|[Ff]alse|await|new|lambda")
_ATTRIBUTE = re.compile(r"\$?(?:self|this|cls|args|options|settings|config|os|process\.env|request|var)(?:\.|->)")
_OWN_ATTRIBUTE = re.compile(r"\b(?:self|this|cls)(?:\.|->)\w*\Z")
_ABOUT_SECRETS = re.compile(
    r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:pass(?:word|wd|phrase)?|pwd?|secret|token|key|credentials?)(?![a-z])"
)
# An opening bracket with code after it. In `pass(word)1`, the closing one has more of a password after it.
_CALL = re.compile(r"""[(\[](?![^\s"')\]]*[)\]][\w!@#$%])(?:[\s"'*()]|\d\]|\\"|\Z|[A-Za-z_][\w.]*[\s,=()\[\]"])""")
_END_OF_ARGUMENT = re.compile(r",(?:\s|\\n|\Z|\w+=)|\s*[)}](?!\w)| (?:or|if|\|\||\?\?) ")
_END_OF_EXPRESSION = re.compile(r"""[\s,;:()\[\]}`"\\]|\.?\Z|\.\s""")
_IN_BRACKETS = re.compile(r"""[({](?:[^(){}]|\([^()]*\))*\Z|(?:\A|\n|\\n)[ \t]+["']?\w*\Z""")


def is_code(match: re.Match[str]) -> bool:
    """Whether the group `value` after a label is a placeholder, a call or the name of a variable."""
    text, start = match.string, match.start("value")
    label, rest = text[match.start() : start], text[start : start + _CONTEXT_CHARS]
    if PLACEHOLDER.match(rest):
        return True
    if label.endswith(tuple("\"'“「")) or not (found := _NAME.match(rest)):
        return False
    name, after = found[0], rest[found.end() :]
    if _CALL.match(after):
        return True
    if _CONSTANT.fullmatch(name) or _ATTRIBUTE.match(name):
        return _END_OF_EXPRESSION.match(after) is not None
    if any(map(str.isdigit, name)):  # more likely a password
        return False
    before = text[max(start - _CONTEXT_CHARS, 0) : match.start()]
    if label.rstrip().endswith("=") and _OWN_ATTRIBUTE.search(before):  # in code, a word without quotes is a name
        return _END_OF_EXPRESSION.match(after) is not None
    if _END_OF_ARGUMENT.match(after) and label.rstrip("= ") == name:
        return True
    # `PASSWORD=my_secret` is a line of settings. It is code as an argument, or where a variable gives its own kind.
    if _END_OF_ARGUMENT.match(after) and _IN_BRACKETS.search(before):
        return bool(_ABOUT_SECRETS.search(name) or (label.endswith("=") and re.search("[._]", name)))
    kinds = {kind.lower() for kind in _ABOUT_SECRETS.findall(name)}
    is_alike = ("." in name and ("_" in name or bool(kinds))) or any(kind in label.lower() for kind in kinds - {"pass"})
    return label.endswith(" = ") and is_alike and _END_OF_EXPRESSION.match(after) is not None
