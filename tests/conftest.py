import subprocess
import sys
import threading
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs ../shared")
    return SHARED


@pytest.fixture(scope="session")
def real_data(shared, tmp_path_factory):
    """The real records, laid out as on PhysioNet."""
    folder = tmp_path_factory.mktemp("real") / "data"
    subprocess.run([sys.executable, shared / "data/unpack.py", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def released(shared):
    def read(name):
        path = shared / f"published/{name}.csv.gz"
        return pd.read_csv(path, dtype={"record_id": str, "patient_id": str})

    return read


@pytest.fixture
def make_records():
    """A table of single-record patients, dealt to the folds in turn."""

    def make(count, positives, folds=8):
        ids = [f"r{number:05}" for number in range(count)]
        table = pd.DataFrame({"corpus": "a", "record_id": ids, "patient_id": ids})
        return table.assign(fold=np.arange(count) % folds + 1, label=1 * (table.index < positives))

    return make


class MirrorHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = self.path.lstrip("/")
        self.server.requests[path] += 1
        planned = self.server.mishaps.get(path)
        mishap = planned.pop(0) if planned else None
        if mishap is None:
            super().do_GET()
        elif isinstance(mishap, int):
            self.send_error(mishap)
        else:
            self.send_response(200)
            self.send_header("Content-Length", "4" if mishap == "corrupt" else "400")
            self.end_headers()
            self.wfile.write(b"oops")
            self.close_connection = True

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def serve():
    """Serve a folder on loopback. `mishaps[path]` lists statuses, "corrupt" or "cut" to answer."""
    servers = []

    def start(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(MirrorHandler, directory=folder))
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.requests, server.mishaps = Counter(), {}
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
