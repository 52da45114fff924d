"""The sentences for the refusals that only a pyramid has. Each names its rule."""

from tiltyard.words.translation import N_

ON_A_LADDER = {
    "challenge.begun": N_("Challenge {number} has been accepted. It can be given up, which is a forfeit."),
    "challenge.below": N_("{player} is at rank {rank}, below rank {own}. Challenges go upwards."),
    "challenge.binding": N_(
        "Only a challenge that still waits can be withdrawn. Challenge {number} can be given up, "
        "which is a forfeit."
    ),
    "challenge.entry_used": N_(
        "{player} has had the one entry challenge of 180 days. The next is possible from {day}; "
        "the last rank is open now."
    ),
    "challenge.far": N_("{player}, at rank {rank}, is out of reach: rank {own} reaches up to rank {best}."),
    "challenge.holiday": N_(
        "{player} is on holiday until {day}, and neither challenges nor can be challenged."
    ),
    "challenge.lead": N_(
        "{player}, at rank {rank}, is out of reach: rank {own} reaches up to rank {best}. "
        "It would take a lead of {lead} rating points."
    ),
    "challenge.leaving": N_("{player} is leaving after the current sets, and so has no new challenges."),
    "challenge.no_forfeit": N_("Challenge {number} is not ready yet, so nobody can forfeit it."),
    "challenge.none": N_("{player} has no such challenge."),
    "challenge.not_in": N_("That player has no part in challenge {number}."),
    "challenge.one_at_a_time": N_("{player} is already challenging {other}. It is one challenge at a time."),
    "challenge.open": N_("{player} is already challenging {other}, and a pair has one challenge at a time."),
    "challenge.over": N_("Challenge {number} is over."),
    "challenge.overdue": N_(
        "By that date, the 30 days of {player} are over, so it will be forfeited. "
        "If it was accepted in time, undo this and enter it as accepted."
    ),
    "challenge.queued": N_("{player} is defending against somebody else, so this challenge waits its turn."),
    "challenge.self": N_("Nobody can challenge themselves."),
    "challenge.unknown": N_("There is no challenge {number}."),
    "challenge.unranked": N_("{player} is a newcomer without a rank, and so cannot be challenged."),
    "challenge.waits": N_("{player} has an earlier challenge to finish first, so this one has to wait."),
    "challenge.warned": N_(
        "{player} has been warned for inactivity, and has no challenges until they are back."
    ),
    "challenge.which": N_("{player} has challenges from {players}. Say whose is meant."),
    "date.future": N_("{text} lies in the future."),
    "holiday.already": N_("{player} is already on holiday, until {day}."),
    "holiday.days": N_("A holiday lasts at least one day."),
    "holiday.used": N_("Holidays are at most {limit} days a year. For {year}, {player} has {count} left."),
    "link.unreadable": N_("{text} is not a link. It must begin with https:// or http://."),
    "newcomer.challenging": N_("{player} has an entry challenge open, and gets a rank when it ends."),
    "newcomer.ranked": N_("{player} already has a rank."),
    "offer.only": N_(
        "{player} need not play this rematch before {day}, so it is only an offer. It stands for 7 days."
    ),
    "offer.twice": N_("{player} has already offered {other} a rematch."),
    "rank.range": N_("The rank must be from 1 to {limit}."),
    "rounds.none": N_("A pyramid has no rounds and no cross-table. Its tables are challenges and results."),
    "set.adjourned": N_("A game of a set has no result until it is over."),
    "set.finished": N_("Set {number} is over. Give the right result, or void the set."),
    "set.not_begun": N_("Challenge {number} has not been accepted, so it has no games."),
    "set.stale": N_("That game is gone: its challenge was taken back in the meantime."),
    "set.unreadable": N_("{text} is not a game. Give the set and the game: 7.2 is the second game of set 7."),
    "settings.inactivity": N_("The limit of inactivity must be from {least} to {most} days."),
    "standings.by_challenge": N_(
        "A pyramid is ranked by its challenges, not by tie-breaks or after a round."
    ),
    "terms.own_consent": N_("The games will not be rated, since only {player} can agree to that."),
    "terms.unrated": N_("This pyramid is not rated, so neither are these games."),
    "terms.pace": N_("The days per move must be from {least} to {most}."),
    "zone.unnamed": N_("This computer does not name its time zone. Give the zone, like Europe/Berlin."),
    "zone.unknown": N_("{text} is not a time zone. Write it like Europe/Berlin."),
}
