"""A stand-in for what lies between a phone and the server: a reverse proxy, or a wifi portal."""

from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

NO_SIGNAL = None, b""
RESTARTING = 502, b""
PORTAL = 200, b"<h1>Welcome to the pub's wifi</h1>"


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if instead := self.server.instead:
            (status, content), headers = instead, [("Content-Type", "text/html")]
        else:
            with closing(HTTPConnection(self.server.upstream)) as upstream:
                upstream.request(self.command, self.path, body, dict(self.headers))
                reply = upstream.getresponse()
                status, content, headers = reply.status, reply.read(), reply.getheaders()
        if status is None or self.server.loses_reply(self.path):
            return
        self.server.carried += len(content)
        self.send_response_only(status)
        for name, value in headers:
            # The body has been read whole.
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = relay


@contextmanager
def proxy_to(url):
    """Set `instead` to a status and a body, and every request gets those."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.upstream, proxy.instead = urlsplit(url).netloc, None
        proxy.loses_reply, proxy.carried = lambda path: False, 0
        proxy.url = f"http://localhost:{proxy.server_port}"
        Thread(target=proxy.serve_forever, args=[0.05]).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
