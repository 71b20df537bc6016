"""A chat with memory, for any OpenAI-compatible endpoint. It needs: pip install 'retentive[openai]'

python examples/chat.py --url http://127.0.0.1:8080/v1
"""

import argparse
import os
import sys
from tempfile import TemporaryDirectory
from uuid import uuid4

from openai import APIError, OpenAI

from retentive import Retentive, Scope
from retentive.integrations import loop

parser = argparse.ArgumentParser(description="Type a message on each line. /new starts afresh, and Ctrl-D ends.")
parser.add_argument("--url", default="http://127.0.0.1:8080/v1", help="by default, that of llama-server")
parser.add_argument("--model", default="default")
parser.add_argument("--max-tokens", type=int, default=500)
parser.add_argument("--store", help="a file that keeps the memory; by default it goes when you quit")
options = parser.parse_args()
client = OpenAI(base_url=options.url, api_key=os.environ.get("OPENAI_API_KEY", "unused"))


def model(messages):
    return client.chat.completions.create(
        model=options.model, messages=messages, max_completion_tokens=options.max_tokens, stream=True
    )


def converse(user: Scope) -> bool:
    """One conversation. Returns whether another follows."""
    history, thread = [], uuid4().hex
    for line in filter(None, map(str.strip, sys.stdin)):
        if line == "/new":
            return True
        history.append({"role": "user", "content": line})
        reply = ""
        for chunk in loop.stream(user, history, model, thread=thread):
            if chunk.choices and (piece := chunk.choices[0].delta.content):
                print(piece, end="", flush=True)
                reply += piece
        print()
        history.append({"role": "assistant", "content": reply})
    return False


with client, TemporaryDirectory() as folder, Retentive(options.store or f"{folder}/memory.db") as db:
    print(parser.description)
    try:
        while converse(db.scope(user="me")):
            print("A new conversation. Only the memory is left of the last.")
    except APIError as error:
        sys.exit(f"{options.url} failed: {error} Check --url and --model.")
