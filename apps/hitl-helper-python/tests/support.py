"""The built server, a person at it, and scripts that call it. Everything listens on a port of the test's own."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from concurrent.futures import Future
from pathlib import Path

from echo_hitl import Echo

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE.parents[1]
LIMIT_SECONDS = 20


def until(condition):
    deadline = time.monotonic() + LIMIT_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("The condition never held.")
        time.sleep(0.02)
    return value


def in_background(call, *args, **options):
    """Starts a call, and returns a function that waits for its result."""
    future = Future()

    def work():
        try:
            future.set_result(call(*args, **options))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return lambda: future.result(LIMIT_SECONDS)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def client(url, **options):
    return Echo("shop", **{"url": url, "token": "", **options})


def end(process):
    process.kill()
    process.communicate()


class Server:
    def __init__(self, add_cleanup, **variables):
        self.home = tempfile.mkdtemp()
        self.port = free_port()
        self.url = f"http://localhost:{self.port}"
        self.variables = variables
        add_cleanup(shutil.rmtree, self.home)
        add_cleanup(lambda: end(self.process))
        self.start()

    def start(self):
        command = ["node", str(ROOT / "dist/echoctl.js"), "serve", "--no-open", "--port", str(self.port)]
        env = {"PATH": os.environ["PATH"], "HOME": self.home, **self.variables}
        self.process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        printed = ""
        while "echo is running" not in printed:
            line = self.process.stdout.readline()
            assert line, f"The server did not start:\n{printed}"
            printed += line

    def stop(self, signal):
        self.process.send_signal(signal)
        self.process.communicate(timeout=LIMIT_SECONDS)

    def exchange(self, method, path, body=None):
        token = self.variables.get("ECHO_TOKEN")
        connection = http.client.HTTPConnection("localhost", self.port, timeout=LIMIT_SECONDS)
        try:
            connection.request(method, path, body, {"Authorization": f"Bearer {token}"} if token else {})
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def call(self, method, path, body=None):
        status, data = self.exchange(method, path, body and json.dumps(body))
        assert status == 200, data
        return json.loads(data)

    def events(self, session_id):
        return [event for event in self.call("GET", "/events")["events"] if event["session_id"] == session_id]

    def pending(self, session_id):
        return [event for event in self.call("GET", "/requests")["requests"] if event["session_id"] == session_id]

    def card(self, session_id):
        (request,) = until(lambda: self.pending(session_id))
        return request

    def answer(self, session_id, **answer):
        request = self.card(session_id)
        self.call("POST", f"/events/{request['id']}/respond", answer)
        return request

    def outcomes(self, session_id):
        return [event["outcome"] for event in self.events(session_id) if "outcome" in event]


class Case(unittest.TestCase):
    def folder(self):
        folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        return folder

    def script(self, url, source, **variables):
        """A process of its own, whose environment holds only what is given."""
        # A shell starts background jobs with SIGINT ignored, and Python would keep it so.
        prelude = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); from echo_hitl import *\n"
        env = {"HOME": self.folder(), "PYTHONPATH": str(PACKAGE), "ECHO_URL": url, **variables}
        command = [sys.executable, "-B", "-S", "-c", prelude + source]
        process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.addCleanup(end, process)
        return process


class ServerCase(Case):
    """Its tests share a server, and each has a session of its own."""

    variables = {}

    @classmethod
    def setUpClass(cls):
        cls.server = Server(cls.addClassCleanup, **cls.variables)

    def setUp(self):
        self.echo = client(self.server.url)
        self.session = self.echo.session_id
