"""A chat service on loopback, which answers as it is told."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "s3cretTokenOfTheWebhook"
HANG = "hang"


class StandIn:
    def __init__(self):
        # A status with its headers, or HANG.
        self.answer = (200, {})
        self.body = b""
        self.requests, self.delivered = [], []
        self.released = threading.Event()
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                answer = stand_in.answer
                stand_in.requests.append((self.path, body))
                if answer == HANG:
                    stand_in.released.wait(30)
                    return
                status, headers = answer
                if status < 300:
                    stand_in.delivered.append(body.get("text") or body["content"])
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(stand_in.body)

            def log_message(self, *arguments):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.as_slack = f"{self.origin}/services/T1/B1/{TOKEN}"
        self.as_discord = f"{self.origin}/api/webhooks/123/{TOKEN}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.released.set()
        self.server.shutdown()
        self.server.server_close()
