"""A server that replies as a test says: what is not echo, or a faulty network in front of echo."""

import json
import threading
from collections import namedtuple
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

Call = namedtuple("Call", "method path body")


def reply(status, body, headers=""):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return f"HTTP/1.1 {status} Reply\r\nContent-Length: {len(data)}\r\n{headers}\r\n".encode() + data


class StandIn:
    """`respond` takes a `Call`, and returns the bytes to write, or an iterable of them. Then the line is closed."""

    def __init__(self, case, respond):
        self.calls = calls = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                call = Call(self.command, self.path, self.rfile.read(int(self.headers.get("Content-Length", 0))))
                calls.append(call)
                written = respond(call)
                with suppress(ConnectionError):
                    self.wfile.writelines([written] if isinstance(written, bytes) else written)

            do_POST = do_GET

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        case.addCleanup(server.server_close)
        case.addCleanup(server.shutdown)
