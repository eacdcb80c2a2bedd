"""Speaks to a server as the page does."""

import json
import secrets
from contextlib import ExitStack

from websockets.sync.client import connect


class Client(ExitStack):
    def __init__(self, server, browser=None, pace=0, **options):
        super().__init__()
        address = f"ws://127.0.0.1:{server.port}/page/socket"
        self.socket = self.enter_context(connect(address, proxy=None, max_size=None, **options))
        self.browser = browser or secrets.token_hex(16)
        self.send("hello", browser=self.browser, aspect=1.5, pace=pace)

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def hear(self):
        message = json.loads(self.socket.recv(timeout=90))
        if message["type"] == "scene":
            self.scene = message
        elif message["type"] == "seated":
            self.seat = {"table": message["table"], "token": message["token"]}
        return message

    def ask(self, type, **fields):
        self.send(type, **fields)
        return self.hear()

    def wait_for_my_go(self):
        while True:
            message = self.hear()
            assert message["type"] != "refused", message
            if message["type"] == "scene" and (message["result"] or message["turn"] == 1):
                return message

    def new(self, game="fives", level="club", **options):
        self.send("new", game=game, options=options, level=level)
        return self.wait_for_my_go()

    def sit(self, seat):
        self.send("sit", **seat)
        return self.wait_for_my_go()

    @property
    def state(self):
        return self.scene["table"]["state"]

    @property
    def first_move(self):
        plays = [play["move"] for held in self.scene["hand"] for play in held["plays"]]
        return plays[0] if plays else self.scene["stuck"]

    def move(self):
        state = self.state
        self.send("play", state=state, move=self.first_move)
        while self.state == state:  # a scene may come again, with other news
            self.wait_for_my_go()
        return self.scene

    def finish_deal(self):
        while not self.scene["result"]:
            self.move()
        return self.scene
