"""A scripted model, on a loopback server that speaks the OpenAI, Anthropic and Google protocols."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PROMPT_TOKENS, REPLY_TOKENS = 700, 30
NOTHING = {"read": [], "search": "", "explained_by": [], "refund": None}
# The key of the data by which each purpose is known.
PURPOSES = {"message": "read", "facts": "investigate", "sentences": "write", "texts": "translate"}


class Raw(bytes):
    """A whole HTTP body, in place of the model's text."""


class ScriptedModel(ThreadingHTTPServer):
    """A script is the model's answer, or a function from the data to it. A number is an HTTP status."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.released = threading.Event()
        self.reset()

    def reset(self):
        self.released.set()
        self.released = threading.Event()
        self.scripts, self.purposes, self.bodies, self.headers = {}, [], [], []

    def will(self, **scripts):
        self.scripts.update(scripts)

    def hang(self, data):
        self.released.wait(30)
        return 500

    def handle_error(self, request, client_address):
        """A client that has given up is no fault."""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        content = body["contents"][-1]["parts"] if "contents" in body else body["messages"][-1]["content"]
        data = json.loads(content if isinstance(content, str) else content[0]["text"])
        purpose = next(purpose for key, purpose in PURPOSES.items() if key in data)
        self.server.purposes.append(purpose)
        self.server.bodies.append(body)
        self.server.headers.append(str(self.headers))

        script = self.server.scripts.get(purpose, "I have no idea.")
        answer = script(data) if callable(script) else script
        status = answer if isinstance(answer, int) else 200
        if not isinstance(answer, Raw):
            text = answer if isinstance(answer, str) else json.dumps(answer)
            answer = json.dumps(self.envelope(body, text)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    def envelope(self, body, text):
        if "contents" in body:
            return {
                "candidates": [
                    {"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}
                ],
                "usageMetadata": {"promptTokenCount": PROMPT_TOKENS, "candidatesTokenCount": REPLY_TOKENS},
            }
        if "/messages" in self.path:
            return {
                "id": "msg_1",
                "type": "message",
                "role": "assistant",
                "model": body["model"],
                "content": [{"type": "text", "text": text}],
                "stop_reason": "end_turn",
                "usage": {"input_tokens": PROMPT_TOKENS, "output_tokens": REPLY_TOKENS},
            }
        return {
            "id": "chat_1",
            "object": "chat.completion",
            "created": 1_800_000_000,
            "model": body["model"],
            "choices": [
                {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
            ],
            "usage": {
                "prompt_tokens": PROMPT_TOKENS,
                "completion_tokens": REPLY_TOKENS,
                "total_tokens": PROMPT_TOKENS + REPLY_TOKENS,
            },
        }

    def log_message(self, *_):
        pass


def looks_at(tool, *words, refund=False):
    """An investigator who reads one kind of record, and then points at the facts that hold these words."""

    def script(data):
        if not data["facts"]:
            return NOTHING | {"read": [tool]}
        found = [int(number) for number, fact in data["facts"].items() if any(word in fact for word in words)]
        return NOTHING | ({"refund": found[0]} if refund else {"explained_by": found})

    return script
