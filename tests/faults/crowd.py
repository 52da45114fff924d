"""Sixteen members who keep acting, and send again whatever was not answered."""

import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import reduce
from random import Random
from threading import Event

from tests.faults.rig import result
from tests.site.serving import PATIENCE_SECONDS, until
from tiltyard.core.market import OPENING_BALANCE
from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.notation import legal_moves

SIZE = 16
_MOST_OWN = 100  # within a member's hourly limit, however long a busy machine takes
_OUTCOMES = ("1:0", "0:1", "½:½")


def _boards_of_others(games, arbiters):
    """A board's key for each arbiter. It is never their own, where they could not change a result at will."""
    rng = Random(0)
    while any(
        one["name"] == name for name, game in zip(arbiters, games, strict=True) for one in game["players"]
    ):
        rng.shuffle(games)
    return [game["key"] for game in games]


class Crowd:
    def __init__(self, servers, members):
        self.servers, self.first = servers, servers[0]
        self.organiser, *people = members
        arbiters = [member.name for member in people]
        self.swiss, _keys = self.first.swiss(self.organiser, 2 * SIZE, people, arbiters=arbiters)
        boards = _boards_of_others(self.first.reads(f"{self.swiss}/fixtures"), arbiters)
        guests = [{"name": name} for name in "STUVWXYZ"]
        self.market = self.first.creates(self.organiser, "swiss", players=guests, rounds=3, market=True)
        self.first.acts(self.organiser, self.market, "pair")
        pairs = [(f"Rival {seed}x", member.name) for seed, member in enumerate(people)]
        ranked = [{"name": name} for pair in pairs for name in pair]
        self.ladder = self.first.creates(self.organiser, "pyramid", players=ranked, arbiters=arbiters)
        self.first.acts(self.organiser, self.ladder, "link_namesakes")
        self.players = {one["name"]: one["player"] for one in self.first.reads(f"{self.ladder}/players")}
        self.clients = [Client(self, seed, member, boards[seed]) for seed, member in enumerate(people)]
        for one, other in zip(self.clients[::2], self.clients[1::2], strict=True):
            one.game = other.game = self.first.bao(one.member, other.member)
            one.partner, other.partner = other.member, one.member
        self.stop = Event()

    @contextmanager
    def acting(self):
        with ThreadPoolExecutor(SIZE) as pool:
            self.running = [pool.submit(client.run) for client in self.clients]
            try:
                yield self
            finally:
                self.stop.set()
            for client in self.running:
                client.result()

    def counted(self):
        return sum((Counter(dict(client.count)) for client in self.clients), Counter())

    def gets_on(self, actions, what="acknowledged"):
        goal = self.counted()[what] + actions
        until(lambda: self.counted()[what] >= goal or any(client.done() for client in self.running))

    def finds_each_action_once(self, server):
        steps = server.reads(f"{self.swiss}/record")["steps"]
        ends = {game["key"]: game["result"] for game in server.reads(f"{self.swiss}/fixtures?round=1")}
        on_ladder = Counter(step["by"] for step in server.reads(f"{self.ladder}/record")["steps"])
        sets = [
            *server.lists(f"{self.ladder}/challenges?"),
            *server.lists(f"{self.ladder}/challenges?ended=1&"),
        ]
        recorded = server.lists("/played?")
        for client in self.clients:
            name, count = client.member.name, client.count
            assert sum(one["challenger"]["name"] == name for one in sets) == count["challenge"]
            assert on_ladder[name] == count["challenge"] + count["ruling"]
            own = [game["id"] for game in recorded if game["recorded_by"] == client.member.id]
            assert sorted(own) == client.recorded
            assert sum(step["by"] == client.member.name for step in steps) == client.results
            assert ends[client.board] == (_OUTCOMES[client.results % 3] if client.results else None)
            shares = server.does(client.member, f"{self.market}/market")["outcomes"]
            assert Counter({one["player"]: one["own_stake"] for one in shares}) == client.staked
            balance = server.does(client.member, "/me/wallet")["balance"]
            assert balance == OPENING_BALANCE - client.staked.total()
        for one, other in zip(self.clients[::2], self.clients[1::2], strict=True):
            assert dict(enumerate(server.reads(one.game)["moves"])) == one.moves | other.moves
        kinds = ("result", "move", "challenge", "bet", "game", "unanswered")
        assert all(self.counted()[kind] for kind in kinds), self.counted()


class Client:
    def __init__(self, crowd, seed, member, board):
        self.crowd, self.rng, self.member, self.board = crowd, Random(seed), member, board
        self.count, self.results, self.moves, self.staked = Counter(), 0, {}, Counter()
        self.rival, self.recorded = crowd.players[f"Rival {seed}x"], []

    def run(self):
        while not self.crowd.stop.wait(self.rng.random() / 2):
            self.rng.choice([self.enter_result, self.move, self.challenge, self.bet, self.record_game])()

    def send(self, path, body=None):
        end = time.monotonic() + PATIENCE_SECONDS
        while (answer := self.rng.choice(self.crowd.servers).api(self.member, path, body)).status in (0, 503):
            self.count["unanswered"] += 1
            assert time.monotonic() < end, answer
            time.sleep(0.1)
        assert answer.status in (200, 201, 409), answer
        return answer.json

    def note(self, kind):
        self.count.update([kind, "acknowledged"])

    def enter_result(self):
        """Each differs from the last, so that each is a step."""
        answer = self.send(
            f"{self.crowd.swiss}/actions", result(self.board, _OUTCOMES[(self.results + 1) % 3])
        )
        assert "code" not in answer, answer
        self.results += 1
        self.note("result")

    def challenge(self):
        """The player above. As an arbiter they void it next time, so that they can challenge again."""
        ladder = self.crowd.ladder
        sets = self.send(f"{ladder}/challenges")["items"]
        if own := [one["number"] for one in sets if one["challenger"]["name"] == self.member.name]:
            asked = {"action": "rule_on_set", "number": own[0]}
        else:
            asked = {"action": "challenge", "defender": self.rival, "accepted": True}
        answer = self.send(f"{ladder}/actions", asked | {"key": uuid.uuid4().hex})
        assert "code" not in answer, answer
        self.note("ruling" if own else "challenge")

    def record_game(self):
        """It is rated in the same list as the Swiss."""
        if self.count["game"] < _MOST_OWN:
            scores = [
                {"name": one.name, "score": self.rng.randint(0, 9)} for one in (self.member, self.partner)
            ]
            answer = self.send("/played", {"id": uuid.uuid4().hex, "title": 1, "players": scores})
            assert "code" not in answer, answer
            self.recorded.append(answer["id"])
            self.note("game")

    def bet(self):
        if self.count["bet"] < _MOST_OWN:
            share, stake = (
                self.rng.choice(self.send(f"{self.crowd.market}/market")["outcomes"]),
                self.rng.randint(1, 3),
            )
            asked = {"action": "buy", "player": share["player"], "price": share["price"], "stake": stake}
            answer = self.send(f"{self.crowd.market}/actions", asked | {"key": uuid.uuid4().hex})
            if answer.get("code") != "market.moved":
                assert "code" not in answer, answer
                self.staked[share["player"]] += stake * 10**6
                self.note("bet")

    def move(self):
        game = self.send(self.game)
        if game["to_move"] is not None and game["players"][game["to_move"]]["id"] == self.member.id:
            play = reduce(Bao.after, game["moves"], Bao.start())
            typed = self.rng.choice(legal_moves(play.position)).written
            answer = self.send(
                f"{self.game}/actions", {"action": "move", "made": len(play.moves), "move": typed}
            )
            assert answer.get("code") in (None, "game.sent"), answer
            self.moves[len(play.moves)] = play.after(typed).moves[-1]
            self.note("move")
