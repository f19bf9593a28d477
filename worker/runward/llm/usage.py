"""What a call used: as reported, or estimated where the provider did not say."""

import re
from itertools import islice

from runward.engine.model import Usage
from runward.llm.wire import RawReply, count, encode

BYTES_PER_TOKEN = 4
# About one token each: a Latin word, part of a word in another alphabet, two digits, CJK characters or punctuation.
TOKEN = re.compile(r"[A-Za-z]{1,10}|[\u00c0-\u1fff]{1,4}|[0-9]{1,2}|[\u2e80-\ud7ff]{1,2}|[^\w\s]{1,4}")


def usage_of(raw: RawReply, request_bytes: int, max_output_tokens: int) -> Usage:
    reported = raw.usage
    prompt = count(reported, "prompt_tokens", "input_tokens")
    completion = count(reported, "completion_tokens", "output_tokens")
    # Gemini counts its reasoning in the total only.
    output = max(completion, count(reported, "total_tokens") - prompt) if prompt else completion
    reasoning = count(reported, "completion_tokens_details.reasoning_tokens", "output_tokens_details.reasoning_tokens")
    cached = count(
        reported,
        "prompt_tokens_details.cached_tokens",
        "input_tokens_details.cached_tokens",
        "prompt_cache_hit_tokens",
        "num_cached_tokens",
        "cached_tokens",
    )
    written = count(reported, "prompt_tokens_details.cache_write_tokens", "input_tokens_details.cache_write_tokens")
    # Zeros are how some servers say that they do not count, but an empty reply can truly cost none.
    output_known = output or (prompt and not raw.text and not raw.calls and raw.finish != "length")
    estimated = not (prompt and output_known)
    if estimated:
        output = min(output or _estimated_output(raw, max_output_tokens), max_output_tokens)
    return Usage(
        input_tokens=prompt or _tokens_in(request_bytes),
        cached_tokens=min(cached, prompt),
        output_tokens=output,
        reasoning_tokens=min(reasoning or (max(output - completion, 0) if completion else 0), output),
        estimated=estimated,
        cache_write_tokens=min(written, max(prompt - cached, 0)),
    )


def is_longer_than(request: bytes, tokens: int) -> bool:
    """Whether its prompt is likely to take more tokens. Bytes alone would misjudge figures and JSON by half."""
    return len(request) > tokens and any(islice(TOKEN.finditer(request.decode()), tokens, None))


def _estimated_output(raw: RawReply, max_output_tokens: int) -> int:
    if raw.finish == "length":
        return max_output_tokens
    written = [raw.text, [[call.name, call.arguments] for call in raw.calls]]
    return _tokens_in(len(encode([written, raw.message_echo, raw.call_echoes])))


def _tokens_in(size: int) -> int:
    return -(-size // BYTES_PER_TOKEN)
