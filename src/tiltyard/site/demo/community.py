"""The demo's members. All of them are invented."""

from datetime import timedelta
from random import Random

from allauth.account.models import EmailAddress
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from tiltyard.formats.registry import REGISTRY
from tiltyard.site.demo.playing import Demo
from tiltyard.site.games.ratings import lists
from tiltyard.site.models import Account, Community, Title
from tiltyard.words.translation import N_, _

_LOGINS = {
    "admin": ("Ada Lindqvist", N_("the administrator")),
    "organiser": ("Olu Adeyemi", N_("an organiser")),
    "arbiter": ("Rosa Marchetti", N_("an arbiter")),
    "player": ("Priya Raman", N_("a player")),
}
_OTHERS = (
    "Jonas Achterberg, Mei Tanabe, Tomasz Wilczek, Amara Nwosu, Лев Тихонов, Chiara Bellandi, Baraka Mushi, "
    "Ingrid Solheim, Diego Ferreyra, নুসরাত জাহান, Hamid Rostami, Élodie Vasseur, Sven Brückner, Zawadi Kileo, "
    "Marta Oliveira, Kenji Aoyama, Leila Haddad, Callum Rennie, Ioana Petrescu, Yusuf Demirel, Greta Hallgren"
).split(", ")
_WELCOME = (
    "We play chess, Bao and board games every Tuesday from seven, upstairs at the old boathouse. "
    "Beginners are welcome, and the first evening is free."
)
_CLUBS = ("Riverside", "Riverside", "Old Town", "University")


def logins() -> list[tuple[str, str, str]]:
    """Return the address, password and role of each login. The first call fills the site."""
    password = salted_hmac("demo", "password").hexdigest()[:10]  # its own for each installation
    if not Account.objects.exists():
        _fill(password)
    return [(f"{login}@example.org", password, _(role)) for login, (_name, role) in _LOGINS.items()]


@transaction.atomic
def _fill(password: str) -> None:
    rng, hashed = Random(1), make_password(password)
    Community.objects.update(name="Riverside Games Club", welcome=_WELCOME)
    names = {login: name for login, (name, _role) in _LOGINS.items()} | {
        f"member{n}": name for n, name in enumerate(_OTHERS, 1)
    }
    members = []
    for login, name in names.items():
        member = Account(
            name=name,
            email=f"{login}@example.org",
            password=hashed,
            club=rng.choice(_CLUBS),
            is_administrator=login == "admin",
            chosen_to_create=login == "organiser",
            aliases=[["chess.example", "priya_plays"]] if login == "player" else [],
            joined_at=timezone.now() - timedelta(days=rng.randint(100, 900)),
        )
        member.save()
        EmailAddress.objects.create(user=member, email=member.email, primary=True, verified=True)
        members.append(member)
    _administrator, organiser, arbiter, player, *others = members
    strengths = {player: 2050} | {member: rng.randint(1450, 2150) for member in others}
    brought = [
        (member, strength + rng.randint(-120, 60), rng.randint(12, 90))
        for member, strength in strengths.items()
    ]
    lists.bring(Title.objects.get(name="Chess"), brought)
    demo = Demo(organiser, arbiter, player, strengths)
    for play in REGISTRY.parts("demo").values():
        play(demo)
