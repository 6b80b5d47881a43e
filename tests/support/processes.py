"""Running the real commands, each in a process of its own."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager


def run(root, *arguments, module="rulesite"):
    command = [sys.executable, "-m", module, *arguments]
    return subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)


@contextmanager
def serving(root, module="rulesite"):
    """Run `serve` on a free port of this machine, and give its address once it listens."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    where = ["--port", str(port)] if module == "rulesite" else ["--livereload", "--dev-addr", f"127.0.0.1:{port}"]
    server = subprocess.Popen([sys.executable, "-m", module, "serve", *where], cwd=root, stderr=subprocess.DEVNULL)
    try:
        while server.poll() is None:
            with socket.socket() as client:
                if client.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        assert server.poll() is None
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.terminate()
        server.wait()
