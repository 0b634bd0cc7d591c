"""An answer as OpenAI, Anthropic and Bedrock each put it on the wire."""

import json
import struct
from zlib import crc32

PIECE = 7
ANTHROPIC_REASONS = {"stop": "end_turn", "length": "max_tokens", "content_filter": "refusal"}
BEDROCK_REASONS = ANTHROPIC_REASONS | {"content_filter": "content_filtered"}


def _pieces(text):
    return (text[start : start + PIECE] for start in range(0, len(text), PIECE))


class OpenAi:
    content_type = "text/event-stream"
    ping = b": still working\n\n"

    def opening(self, step):
        yield self._delta(role="assistant")
        if step.reasoning:
            yield self._delta(reasoning_content=step.reasoning)
        yield from (self._delta(content=piece) for piece in _pieces(step.text))

    def ending(self, step):
        yield self._delta(step.finish)
        if step.usage:
            sent, received = step.usage
            counts = {"prompt_tokens": sent, "completion_tokens": received}
            yield self._event(choices=[], usage={**counts, "total_tokens": sent + received})
        yield b"data: [DONE]\n\n"

    def error(self):
        return b'data: {"error": {"message": "LEAKED"}}\n\n'

    def refusal(self, step):
        return {"error": {"message": step.message, "type": "error"}}

    def _delta(self, finish=None, **fields):
        return self._event(choices=[{"index": 0, "delta": fields, "finish_reason": finish}])

    def _event(self, **fields):
        head = {"id": "c1", "object": "chat.completion.chunk", "created": 1, "model": "sample"}
        return f"data: {json.dumps(head | fields)}\n\n".encode()


class Anthropic:
    content_type = "text/event-stream"
    ping = b'event: ping\ndata: {"type": "ping"}\n\n'

    def opening(self, step):
        usage = {"input_tokens": step.usage[0], "output_tokens": 1}
        yield self._event("message_start", message={"id": "m1", "content": [], "usage": usage})
        if step.reasoning:
            yield from self._block(0, "thinking", [step.reasoning])
        yield from self._block(1, "text", _pieces(step.text))

    def ending(self, step):
        delta = {"stop_reason": ANTHROPIC_REASONS.get(step.finish, step.finish)}
        yield self._event("message_delta", delta=delta, usage={"output_tokens": step.usage[1]})
        yield self._event("message_stop")

    def error(self):
        return self._event("error", error={"type": "overloaded_error", "message": "LEAKED"})

    def refusal(self, step):
        return {"type": "error", "error": {"type": "api_error", "message": step.message}}

    def _block(self, index, kind, pieces):
        block = {"type": kind, kind: ""}
        yield self._event("content_block_start", index=index, content_block=block)
        for piece in pieces:
            delta = {"type": f"{kind}_delta", kind: piece}
            yield self._event("content_block_delta", index=index, delta=delta)
        yield self._event("content_block_stop", index=index)

    def _event(self, name, **fields):
        return f"event: {name}\ndata: {json.dumps({'type': name} | fields)}\n\n".encode()


class Bedrock:
    """ConverseStream, in AWS's binary event stream."""

    content_type = "application/vnd.amazon.eventstream"

    def opening(self, step):
        yield self._event("messageStart", role="assistant")
        if step.reasoning:
            delta = {"reasoningContent": {"text": step.reasoning}}
            yield self._event("contentBlockDelta", contentBlockIndex=0, delta=delta)
        for piece in _pieces(step.text):
            yield self._event("contentBlockDelta", contentBlockIndex=1, delta={"text": piece})

    def ending(self, step):
        yield self._event("contentBlockStop", contentBlockIndex=1)
        yield self._event("messageStop", stopReason=BEDROCK_REASONS.get(step.finish, step.finish))
        sent, received = step.usage
        usage = {"inputTokens": sent, "outputTokens": received, "totalTokens": sent + received}
        yield self._event("metadata", usage=usage, metrics={"latencyMs": 1})

    def error(self):
        return self._frame("exception", "modelStreamErrorException", {"message": "LEAKED"})

    def refusal(self, step):
        return {"message": step.message}

    def _event(self, name, **fields):
        return self._frame("event", name, fields)

    def _frame(self, kind, name, fields):
        named = {f":{kind}-type": name, ":content-type": "application/json", ":message-type": kind}
        headers = b"".join(
            struct.pack(f">B{len(key)}sBH", len(key), key.encode(), 7, len(text)) + text.encode()
            for key, text in named.items()
        )
        body = json.dumps(fields).encode()
        sizes = struct.pack(">II", 16 + len(headers) + len(body), len(headers))
        frame = sizes + struct.pack(">I", crc32(sizes)) + headers + body
        return frame + struct.pack(">I", crc32(frame))


def protocol_at(path):
    if path.startswith("/model/"):
        return Bedrock()
    return Anthropic() if path.endswith("/messages") else OpenAi()
