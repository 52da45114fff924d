"""What the rules can ask the site about a tournament's players: their ratings, consent and last visits."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from itertools import chain

from tiltyard.core import elo
from tiltyard.core.format import Site, SiteRating
from tiltyard.site.models import Account, Formula, Rating
from tiltyard.site.tournaments.live import Live, Person


class SiteContext(Site):
    """The site's answers to the rules, for one tournament."""

    def __init__(self, live: Live, links: Mapping[Person, int | None], asker: Account | None = None) -> None:
        """Answer as if `links`, the accounts that are about to change, were stored already."""
        self.live = live
        self.links = links
        self.asker = asker
        self.rates = live.tournament.rated_in is not None
        self.plays = live.tournament.clock is not None

    def _accounts(self, players: Collection[int]) -> dict[int, list[int | None]]:
        """The account of each person, for the players of whom somebody has one."""
        found: dict[int, list[int | None]] = {}
        entering = [person for person in self.links if person.player in players]
        known = self.live.people(player for player in players if player in self.live.record.roster)
        for person in dict.fromkeys([*known, *entering]):
            found.setdefault(person.player, []).append(self.links.get(person, self.live.links.get(person)))
        return {player: accounts for player, accounts in found.items() if any(accounts)}

    def may_agree_for(self, player: int) -> bool:
        accounts = self._accounts([player]).get(player)
        return accounts is None or self.asker is None or self.asker.pk in accounts or self.asker.is_trusted

    def ratings(self, players: Collection[int]) -> dict[int, SiteRating]:
        """A pair has the mean of its people's ratings, if both have an account."""
        if (title := self.live.tournament.title_id) is None:
            return {}
        accounts = {player: own for player, own in self._accounts(players).items() if all(own)}
        rows = Rating.listed().filter(title=title, account__in=[*chain(*accounts.values())])
        listed = {
            a: SiteRating(value, games) for a, value, games in rows.values_list("account", "value", "games")
        }
        newcomer = SiteRating(elo.NEWCOMER, 0, listed=False)
        return {p: _together([listed.get(a or 0, newcomer) for a in own]) for p, own in accounts.items()}

    def formula(self) -> elo.Formula:
        return Formula.current()

    def last_visits(self, players: Collection[int]) -> dict[int, datetime]:
        """A pair was last there when either of its people was."""
        accounts = self._accounts(players)
        active = Account.objects.filter(pk__in=filter(None, chain(*accounts.values())), is_active=True)
        seen = dict(active.values_list("id", "seen_at"))
        visits = {player: [seen[a] for a in own if a in seen] for player, own in accounts.items()}
        return {player: max(own) for player, own in visits.items() if own}


def _together(people: Sequence[SiteRating]) -> SiteRating:
    ratings, games, listed = zip(*people, strict=True)
    return SiteRating(sum(ratings) / len(ratings), min(games), any(listed))
