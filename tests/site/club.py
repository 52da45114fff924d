"""Members of the site, using it as a browser or a program would."""

import html
import re
from functools import cache
from random import Random
from secrets import token_hex

from allauth.account.models import EmailAddress
from django.test import Client

from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.notation import legal_moves
from tiltyard.site.games.online import playing
from tiltyard.site.models import Account, Mail, Rating, Title
from tiltyard.site.tournaments.live import opened
from tiltyard.site.web import tokens

PASSWORD = "a long way round"


def text_of(page):
    """What a reader sees."""
    source = page if isinstance(page, str) else page.content.decode()
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", source)).split())


class Person:
    def __init__(self, name=None, **rights):
        self.name, self.account, self.token = name, None, None
        self.client = Client()
        if name:
            self.email = f"{re.sub(r'[^a-z0-9]', '', name.lower())}@private.example"
            self.account = Account(name=name, email=self.email, **rights)
            self.account.set_password(PASSWORD)
            self.account.save()
            EmailAddress.objects.create(user=self.account, email=self.email, primary=True, verified=True)
            self.client.force_login(self.account)
            self.token = tokens.issue(self.account, "tests")

    def named(self):
        """As an organiser, by the administrator, so that their links need no consent."""
        Account.objects.filter(pk=self.account.pk).update(chosen_to_create=True)
        return self

    def get(self, address, **params):
        return self.client.get(address, params)

    def sees(self, address, **params):
        page = self.get(address, **params)
        assert page.status_code == 200, text_of(page)
        return text_of(page)

    def post(self, address, **fields):
        return self.client.post(address, fields)

    def creates(self, name="Club night", **fields):
        usual = {
            "title": chess().pk,
            "system": "club",
            "rated": "on",
            "open_entry": "on",
            "players_report": "on",
        }
        given = {key: value for key, value in (usual | fields).items() if value is not None}
        answer = self.post("/tournaments/new/", name=name, **given)
        assert answer.status_code == 302, text_of(answer)
        return Event(int(answer["Location"].split("/")[2]), self)

    def tries(self, event, form, /, **fields):
        """The refusal's code, if any. `said` is the message."""
        answer = self.client.post(
            f"{event.home}do/{form}/", fields, headers={"Accept": "application/json"}
        ).json()
        self.said = text_of(answer.get("message", ""))
        return answer.get("code")

    def does(self, event, form, /, **fields):
        assert self.tries(event, form, **fields) is None, self.said

    def api(self, address, body=None, method=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        send = getattr(Client(), method or ("get" if body is None else "post"))
        return (
            send(f"/api/v1{address}", body, content_type="application/json", headers=headers)
            if body is not None
            else send(f"/api/v1{address}", headers=headers)
        )

    def asks(self, event, action, **fields):
        return self.api(f"/tournaments/{event.id}/actions", {"action": action, **fields})

    def records(self, title, scores, **more):
        """Through the API. A name that ends in a question mark is a guest's."""
        players = [{"name": n.rstrip("?"), "guest": n.endswith("?"), "score": s} for n, s in scores.items()]
        return self.api("/played", {"id": token_hex(), "title": title.pk, "players": players} | more)

    def changes(self, game, action, **fields):
        return self.api(f"/played/{game.json()['id']}/actions", {"action": action, **fields})

    def purchase(self, event, name, stake):
        """The fields of the form, at the price of now."""
        prices = {
            one["name"]: one["price"]
            for one in self.api(f"/tournaments/{event.id}/market").json()["outcomes"]
        }
        return {"player": event.player(name), "stake": stake, "price": f"{prices.get(name, 0):.6f}"}

    def buys(self, event, name, stake):
        self.does(event, "buy", **self.purchase(event, name, stake))

    @property
    def balance(self):
        return self.api("/me/wallet").json()["balance"] / 1_000_000

    def mail(self):
        """The subjects of what has come since the last look."""
        new = list(Mail.objects.filter(to=self.email, id__gt=getattr(self, "read", 0)).order_by("id"))
        self.read = max([getattr(self, "read", 0), *(mail.pk for mail in new)])
        return [mail.subject for mail in new]


class Board:
    """A game on the site. Its forms are sent as a tournament's are."""

    def __init__(self, id_, *people):
        self.id, self.home = id_, f"/games/{id_}/"
        self.players = [next(p for p in people if p.account == account) for account in self.row.players]

    @property
    def row(self):
        return playing.find(self.id)

    @property
    def play(self):
        return playing.replay(self.row)

    def moves(self, *typed, **fields):
        for move in typed:
            made = self.row.moves.count()
            self.players[made % 2].does(self, "move", made=made, move=move, **fields)
        return self

    def played_out(self, winner):
        """With real moves, of a short game that this player wins."""
        return self.moves(*short_game(self.players.index(winner)))


@cache
def short_game(winner):
    games = []
    for seed in range(60):
        rng, play = Random(seed), Bao.start()
        while not play.scores:
            play = play.after(rng.choice(legal_moves(play.position)).written)
        games += [play.moves] if play.scores[winner] else []
    return min(games, key=len)


class Event:
    def __init__(self, id_, organiser):
        self.id, self.organiser, self.home = id_, organiser, f"/t/{id_}/"

    @property
    def record(self):
        with opened(self.id) as live:
            return live.record

    def joined_by(self, *people):
        for person in people:
            person.does(self, "join")
        return self

    def pair(self):
        self.organiser.does(self, "pair", round=len(self.record.state.rounds) + 1)
        return self

    def player(self, name):
        return next(p for p in self.record.state.entrants() if self.record.roster[p].name == name)

    def game_of(self, person):
        """Their latest."""
        return self.record.state.games([self.player(person.name)])[-1]

    def win_for(self, person, game=None):
        first = (game or self.game_of(person)).fixture.players[0] == self.player(person.name)
        return "1:0" if first else "0:1"

    def result(self, key, result):
        self.organiser.does(self, "result", entry=f"{key} {result}")

    def won_by(self, person):
        self.result(self.game_of(person).fixture.key, self.win_for(person))
        return self

    def play_round(self, result="1:0"):
        return self.pair().play_out_round(result)

    def play_out_round(self, result="1:0"):
        for fixture in self.record.state.fixtures():
            self.result(fixture.key, result)
        return self


def chess():
    return Title.objects.get(name="Chess")


def bao():
    return Title.objects.get(name="Bao")


def title(name="Azul", fewest=2, most=4, **more):
    return Title.objects.get_or_create(name=name, fewest=fewest, most=most, **more)[0]


def ratings():
    return {r.account.name: (round(r.value, 2), r.games) for r in Rating.objects.filter(games__gt=0)}


def names(count):
    return "\n".join(f"Guest {chr(65 + n // 26)}{chr(97 + n % 26)} {2400 - n}" for n in range(count))
