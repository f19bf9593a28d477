"""Thinking and tool calls that a server left in a reply's text."""

import re

from runward.llm.wire import RawCall, as_dict, as_str, decode

# A block that was cut off runs to the end. A tag after a backtick is being talked about, not used.
THINKING = re.compile(r"(?<!`)<(think|thinking|thought)>.*?(?:</\1>|\Z)", re.DOTALL)
# Some chat templates open the block in the prompt, so that the reply only closes it.
OPENED_BY_TEMPLATE = re.compile(r"\A.*?</think>(?!`)", re.DOTALL)
TOOL_CALL = re.compile(r"(?<!`)<tool_call>(.*?)(?:</tool_call>|(?=<tool_call>)|\Z)|</tool_call>(?!`)", re.DOTALL)
# DeepSeek's and Kimi's own tokens for calls, which end a reply.
NATIVE_CALLS = re.compile(r"(?<!`)<[|｜‖]{1,2}(?:DSML[|｜‖]|tool[▁_]calls?[▁_](?:section_)?begin).*", re.DOTALL)
# In broken JSON, in Qwen Coder's `<function=name>`, first in the block as GLM has it, or among those tokens.
CALLED_NAME = re.compile(
    r'(?:"name"\s*:\s*"|<function=|\A|invoke name="|call[▁_]begin[|｜]>\s*(?:functions\.|function<[^<>]*>)?)([\w.-]+)'
)


def split_markup(text: str) -> tuple[str, list[RawCall]]:
    """The text without markup, and the calls that were written in it outside any thinking."""
    if "<" not in text:
        return text.strip(), []
    visible = OPENED_BY_TEMPLATE.sub("", THINKING.sub("", text))
    blocks = []
    for markup in (TOOL_CALL, NATIVE_CALLS):
        blocks += [block.strip() for block in markup.findall(visible)]
        visible = markup.sub("", visible)
    return visible.strip(), [_call(block) for block in blocks if block]


def _call(block: str) -> RawCall:
    call = as_dict(decode(block))
    if name := as_str(call.get("name")):
        return RawCall("", name, call.get("arguments", call.get("parameters")))
    # Still a call, with broken arguments: else "Let me look that up" would pass for the answer.
    named = CALLED_NAME.search(block)
    return RawCall("", named[1] if named else "", block)
