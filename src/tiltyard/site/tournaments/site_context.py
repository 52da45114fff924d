"""What the rules can ask the site about a tournament's players: their ratings, consent and last visits."""

from collections.abc import Collection, Mapping
from datetime import datetime

from tiltyard.core import elo
from tiltyard.core.format import Site, SiteRating
from tiltyard.site.models import Account, Formula, Rating
from tiltyard.site.tournaments.live import Live


class SiteContext(Site):
    """The site's answers to the rules, for one tournament."""

    def __init__(self, live: Live, links: Mapping[int, int | None], asker: Account | None = None) -> None:
        """Answer as if `links`, the players' accounts that are about to change, were stored already."""
        self.live = live
        self.links = links
        self.asker = asker
        self.rates = live.tournament.rated_in is not None
        self.plays = live.tournament.clock is not None

    def _accounts(self, players: Collection[int]) -> dict[int, int]:
        return {p: account for p in players if (account := self.links.get(p, self.live.accounts.get(p)))}

    def may_agree_for(self, player: int) -> bool:
        account = self._accounts([player]).get(player)
        return account is None or self.asker is None or account == self.asker.pk or self.asker.is_trusted

    def ratings(self, players: Collection[int]) -> dict[int, SiteRating]:
        if (title := self.live.tournament.title_id) is None:
            return {}
        accounts = self._accounts(players)
        rows = Rating.listed().filter(title=title, account__in=accounts.values())
        listed = {
            a: SiteRating(value, games) for a, value, games in rows.values_list("account", "value", "games")
        }
        return {
            p: listed.get(account, SiteRating(elo.NEWCOMER, 0, listed=False))
            for p, account in accounts.items()
        }

    def formula(self) -> elo.Formula:
        return Formula.current()

    def last_visits(self, players: Collection[int]) -> dict[int, datetime]:
        accounts = self._accounts(players)
        seen = dict(
            Account.objects.filter(pk__in=accounts.values(), is_active=True).values_list("id", "seen_at")
        )
        return {player: seen[account] for player, account in accounts.items() if account in seen}
