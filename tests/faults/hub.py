"""A stand-in for the model hub on loopback, which serves one tiny BERT and can cut its weights short."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
from safetensors.numpy import save
from tokenizers import Tokenizer, models, pre_tokenizers

MODEL, COMMIT, WIDTH = "example/tiny", "c" * 40, 16
WORDS = ["[UNK]", *"the a is i gate green door red".split()]


def tiny_model():
    dense = ["attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense"]
    dense += ["intermediate.dense", "output.dense"]
    shapes = {"embeddings.word_embeddings.weight": (len(WORDS), WIDTH)}
    shapes["embeddings.position_embeddings.weight"] = (64, WIDTH)
    for name in dense:
        shapes |= {f"encoder.layer.0.{name}.weight": (WIDTH, WIDTH), f"encoder.layer.0.{name}.bias": WIDTH}
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        shapes |= {f"{name}.LayerNorm.weight": WIDTH, f"{name}.LayerNorm.bias": WIDTH}
    chance = np.random.default_rng(0)
    tokenizer = Tokenizer(models.WordLevel({word: id for id, word in enumerate(WORDS)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    config = {"model_type": "bert", "num_attention_heads": 2, "max_position_embeddings": 64}
    return {
        "config.json": json.dumps(config).encode(),
        "model.safetensors": save({name: chance.standard_normal(shape, np.float32) for name, shape in shapes.items()}),
        "tokenizer.json": tokenizer.to_str().encode(),
        "1_Pooling/config.json": b'{"pooling_mode_max_tokens": true}',
    }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.do_HEAD()
        is_cut = self.server.cuts and self.path.endswith(self.server.cuts)
        self.wfile.write(b"" if is_cut and self.server.has_cut else body[: len(body) // 2] if is_cut else body)
        self.server.has_cut |= bool(is_cut)

    def do_HEAD(self):
        files, path = self.server.files, self.path.partition("?")[0]
        if "/resolve/" in path:
            body = files[path.split("/", 5)[5]]
        elif "/tree/" in path:
            listed = [{"type": "file", "path": n, "size": len(b), "oid": _etag(b)} for n, b in files.items()]
            body = json.dumps(listed).encode()
        else:
            body = json.dumps({"id": MODEL, "sha": COMMIT, "siblings": [{"rfilename": n} for n in files]}).encode()
        self.send_response(200)
        for header in {"Content-Length": len(body), "ETag": _etag(body), "X-Repo-Commit": COMMIT}.items():
            self.send_header(*header)
        self.end_headers()
        return body

    def log_message(self, *arguments):
        pass


def _etag(body):
    return hashlib.sha1(body).hexdigest()


@contextmanager
def serving(port, *, cuts=None):
    """The file named by `cuts` stops half-way, and gives nothing more to those who try again."""
    with ThreadingHTTPServer(("127.0.0.1", port), _Handler) as server:
        server.files, server.cuts, server.has_cut = tiny_model(), cuts, False
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield
        finally:
            server.shutdown()
