"""The site on the plainest of file servers, and its solver asked from a page."""
import http.server
import pathlib
import threading

PATH = '/some/other%20folder/'
TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml'}
ASK = """const [message, last, done] = arguments;
const events = [];
const leave = new AbortController();
const take = (event) => events.push(event) && last.includes(event.view || event.verdict) && leave.abort();
import(new URL('request.js', location.href))
    .then(({request}) => request(message, new Proxy({}, {get: () => take}), leave.signal))
    .then(() => done(JSON.stringify(events)));"""


class Site:
    """It sends no header but a type, and does not know that of WebAssembly."""

    def __init__(self, folder, port=0):
        self.folder = pathlib.Path(folder)
        self.requests = []
        site = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                file = site.folder / (self.path.removeprefix(PATH) or 'index.html')
                if not self.path.startswith(PATH) or not file.is_file():
                    return self.send_error(404)
                self.send_response(200)
                self.send_header('Content-Type', TYPES.get(file.suffix, 'application/octet-stream'))
                self.end_headers()
                self.wfile.write(file.read_bytes())

            def log_request(self, *_):
                site.requests.append(f'{self.command} {self.path}')

            def log_message(self, *_):
                pass

        http.server.ThreadingHTTPServer.request_queue_size = 64
        self.http = http.server.ThreadingHTTPServer(('127.0.0.1', port), Handler)
        self.http.handle_error = lambda *_: None  # a page that is left hangs up
        self.port = self.http.server_port
        self.address = f'http://127.0.0.1:{self.port}{PATH}'
        threading.Thread(target=self.http.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.http.shutdown()
        self.http.server_close()
