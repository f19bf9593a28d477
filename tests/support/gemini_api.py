"""Text and calls in Gemini's own API, which is as unlike the built-in ones as any. It shows what a new API takes."""

from runward.engine.model import Reply, ToolMessage
from runward.llm.streams import BrokenStreamError
from runward.llm.wire import NoReplyError, RawCall, RawReply, Subset, function_of
from runward.settings.providers import ApiFacts

ROW = ApiFacts(
    "/models/{model}:generateContent",
    "https://generativelanguage.googleapis.com/v1beta",
    stream_path="/models/{model}:streamGenerateContent?alt=sse",
    key_header="x-goog-api-key",
)

HEADERS = {}
PLAIN_CALL_IDS = False
STREAM_FIELDS = {}
SCHEMAS = Subset()


def request(prompt, max_output_tokens, profile):
    schema = {"responseJsonSchema": prompt.output_schema} if prompt.output_schema else {}
    return {
        "systemInstruction": {"parts": [{"text": prompt.system}]},
        "contents": [_content(message) for message in prompt.messages],
        "tools": [{"functionDeclarations": [function_of(tool)]} for tool in prompt.tools],
        "generationConfig": {"maxOutputTokens": max_output_tokens, **schema},
    }


def _content(message):
    if isinstance(message, ToolMessage):
        result = {"id": message.call_id, "response": {"output": message.text}}
        return {"role": "user", "parts": [{"functionResponse": result}]}
    if not isinstance(message, Reply):
        return {"role": "user", "parts": [{"text": message.text}]}
    calls = [{"functionCall": {"id": it.id, "name": it.name, "args": it.arguments}} for it in message.calls]
    return {"role": "model", "parts": calls or [{"text": message.text}]}


def read(body, sent):
    if "candidates" not in body:
        raise NoReplyError(body)
    [candidate], usage = body["candidates"], body["usageMetadata"]
    parts = candidate["content"]["parts"]
    calls = [part["functionCall"] for part in parts if "functionCall" in part]
    return RawReply(
        "".join(part.get("text", "") for part in parts),
        [RawCall(call.get("id", ""), call["name"], call["args"]) for call in calls],
        "length" if candidate["finishReason"] == "MAX_TOKENS" else "stop",
        {"input_tokens": usage["promptTokenCount"], "output_tokens": usage["candidatesTokenCount"]},
    )


async def gather(events):
    parts = []
    async for event in events:
        [candidate] = event["candidates"]
        parts += candidate["content"]["parts"]
        if "finishReason" in candidate:
            return event | {"candidates": [candidate | {"content": {"parts": parts}}]}
    raise BrokenStreamError
