"""Serving the page on loopback, to this page alone."""

import errno
import logging
import os
import secrets
import socket
import threading
import webbrowser
from typing import Any

from flask import Flask, Response, abort, request
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException
from werkzeug.serving import make_server

from wpwbench.errors import InputError
from wpwbench.screening.review.api import Api
from wpwbench.screening.review.store import StoreError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765
MAX_REQUEST_BYTES = 10_000
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
STATUS_BY_ERROR = {StoreError: 503, InputError: 400, ValidationError: 400}


def make_app(api: Api, access_key: str, port: int) -> Flask:
    """Other accounts on this computer can reach loopback, so the data needs `access_key` too."""
    app = Flask(__name__, static_url_path="")
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.register_blueprint(api.blueprint())
    app.get("/")(lambda: app.send_static_file("index.html"))

    @app.before_request
    def refuse_strangers() -> None:
        host = request.headers.get("Host")
        if host not in (f"{LOOPBACK}:{port}", f"localhost:{port}"):
            abort(403, "This server answers only to its own address.")
        if request.origin not in (None, f"http://{host}"):
            abort(403, "This server answers only its own page.")
        given = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if request.blueprint and not secrets.compare_digest(given.encode(), access_key.encode()):
            abort(403, "Open the whole link that wpwbench review printed.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    def answer_error(error: Exception) -> tuple[dict[str, Any], int]:
        if isinstance(error, HTTPException):
            return {"error": error.description}, error.code or 500
        status = next(code for kind, code in STATUS_BY_ERROR.items() if isinstance(error, kind))
        return {"error": str(error)}, status

    for kind in (HTTPException, *STATUS_BY_ERROR):
        app.register_error_handler(kind, answer_error)
    return app


def serve(api: Api, access_key: str, port: int | None, *, open_browser: bool) -> None:
    """Until interrupted. With no `port`, the usual one, or any free one if that is taken."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        app = make_app(api, access_key, port)
        server = make_server(LOOPBACK, port, app, threaded=True, fd=listener.fileno())
        link = f"http://{LOOPBACK}:{port}/#key={access_key}"
        print(f"Open {link}\nCtrl+C stops the server.", flush=True)
        if open_browser:
            # A browser in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        server.serve_forever()


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OverflowError as error:
        raise InputError(f"--port {port}: a port is from 0 to 65535") from error
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listen(0)
        cause = os.strerror(error.errno or 0)
        raise InputError(f"--port {port}: {cause}. Leave it out to get a free port.") from error
