"""A loopback server that speaks OpenAI's and Anthropic's protocols, and fails when it is told to."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.fakes import WordEmbedder

KEY = "made-up-key-for-tests"
HANG, DROP = object(), object()


@dataclass
class Says:
    """A model's answer, word for word."""

    text: str
    ending: str = "complete"


@dataclass
class Raw:
    """An HTTP response, byte for byte."""

    status: int
    body: str
    content_type: str = "application/json"


@dataclass
class Request:
    path: str
    headers: dict
    body: dict = field(repr=False)

    @property
    def content(self):
        return self.body["messages"][-1]["content"]

    @property
    def material(self):
        return json.loads(self.content)


def error(status, message="no"):
    return Raw(status, json.dumps({"type": "error", "error": {"type": "error", "message": message}}))


def finding(text, quote=None, **fields):
    labels = {"kind": "fact", "importance": "useful", "confidence": "sure", "origin": "stated", "sensitivity": "none"}
    return {"quote": quote or text, "text": text, **labels, "entities": [], "link": None} | fields


def extraction(*findings, private=False):
    return {"private": private, "memories": list(findings)}


def judgement(*verdicts):
    return {"verdicts": [{"pair": at, "verdict": verdict} for at, verdict in enumerate(verdicts, 1)]}


def keep_everything(request):
    if request.path.endswith("/embeddings"):
        vectors = WordEmbedder().embed_documents(request.body["input"])
        data = [{"index": at, "embedding": vector.tolist()} for at, vector in enumerate(vectors)]
        return Raw(200, json.dumps({"data": data[::-1]}))  # the order is not promised
    if "pairs" in request.material:
        return judgement(*["coexists"] * len(request.material["pairs"]))
    if "message" in request.material:
        return extraction(finding(request.material["message"]))
    return {"text": request.material["material"]}


class Server(ThreadingHTTPServer):
    """Gives the replies in `script` first, and then whatever `behaviour` makes of each request."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.behaviour, self.requests = [], keep_everything, []
        self.closing = threading.Event()

    def url(self, provider):
        return f"http://127.0.0.1:{self.server_port}" + ("/v1" if provider == "openai" else "")

    def everything_sent(self):
        return json.dumps([request.body for request in self.requests], ensure_ascii=False)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        self.server.requests.append(request)
        reply = self.server.script.pop(0) if self.server.script else self.server.behaviour(request)
        if reply is HANG:
            self.server.closing.wait()
        elif reply is not DROP:
            self._send(reply if isinstance(reply, Raw) else self._wrap(reply))

    def _wrap(self, reply):
        says = reply if isinstance(reply, Says) else Says(json.dumps(reply))
        wrap = {"/v1/chat/completions": _as_openai, "/v1/messages": _as_anthropic}[self.path]
        return Raw(200, json.dumps(wrap(says)))

    def _send(self, raw):
        self.send_response(raw.status)
        self.send_header("Content-Type", raw.content_type)
        self.send_header("Content-Length", str(len(raw.body.encode())))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(raw.body.encode())

    def log_message(self, *_):
        """Keeps the tests' output quiet."""


def _as_openai(says):
    message = {"role": "assistant", "content": None} | {"refusal" if says.ending == "refused" else "content": says.text}
    reason = {"cut off": "length", "filtered": "content_filter"}.get(says.ending, "stop")
    return {
        "choices": [{"index": 0, "message": message, "finish_reason": reason}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10},
    }


def _as_anthropic(says):
    return {
        "type": "message",
        "role": "assistant",
        "content": [{"type": "thinking", "thinking": "Hm.", "signature": "x"}, {"type": "text", "text": says.text}],
        "stop_reason": {"complete": "end_turn", "cut off": "max_tokens"}.get(says.ending, "refusal"),
        "usage": {"input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 10},
    }
