"""A real server process, and a real browser, for the tests and the benchmarks."""

import os
import re
import shutil
import subprocess
import sys

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Server:
    """`muggins serve` on a free loopback port, which it keeps when it is started again."""

    def __init__(self, data, *options):
        self.data, self.options, self.port = data, options, 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "muggins", "serve", "--no-browser", *self.options]
        command += ["--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        greeting = self.process.stdout.readline()
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", greeting)
        assert address, greeting + self.process.stdout.read()
        self.address, self.port = address[0], int(address[1])

    def kill(self):
        """Kills it without warning, and returns what else it printed."""
        self.process.kill()
        printed, _ = self.process.communicate()
        return printed


def launch_chromium(playwright):
    """The Chromium on PATH, or else Playwright's own, which is fetched if need be."""
    path = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    if path is None and not os.access(playwright.chromium.executable_path, os.X_OK):
        fetch = subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        if fetch.returncode:
            raise RuntimeError(
                "The browser tests need Chromium, and it could not be downloaded. Put one on "
                "PATH, for example with `apt-get install chromium`, and run them again."
            )
    return playwright.chromium.launch(executable_path=path, args=QUIET)
