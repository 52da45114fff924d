"""A sentence for every refusal and notice that only the site has."""

from tiltyard.words.market import IN_MARKET
from tiltyard.words.translation import N_

ON_THE_SITE = IN_MARKET | {
    "access.appeal": N_("You played in this game, so the appeal is for somebody else to decide."),
    "access.create": N_("On this site, the administrator chooses who may create tournaments."),
    "access.denied": N_("That is not yours to do in this tournament."),
    "access.game": N_("That is not yours to do in this game."),
    "access.link": N_(
        "{name} entered by themselves, so only the site's administrator can change their account."
    ),
    "access.login": N_("Log in first."),
    "access.own_game": N_(
        "That would change a game of your own, and nobody is the arbiter of their own game. "
        "Ask somebody else of the staff, or the site's administrator."
    ),
    "access.own_result": N_(
        "You cannot overrule your opponent in a game of your own. Ask {staff} to decide it."
    ),
    "access.page": N_("This page is not open to you."),
    "access.rated": N_("Only the site's administrator can now change whether this tournament is rated."),
    "access.record": N_("A game is recorded by one of its players, or by an organiser of its tournament."),
    "access.stake": N_(
        "You played in that game, so its dispute and its correction are for somebody else. "
        "Ask somebody else of the staff, or an administrator of the site."
    ),
    "access.token": N_("Send a valid personal token, as “Authorization: Bearer TOKEN”."),
    "access.ruled": N_(
        "Somebody who did not play has decided this game of yours, so you cannot change it. "
        "Another member of the staff or the site's administrator can."
    ),
    "access.unlink": N_(
        "{name} has played games here, which would no longer be rated. So only the member can decline "
        "this link now, and only the site's administrator can change it."
    ),
    "address.link": N_("This link is too old, or another address has been given since."),
    "address.shown": N_("{text} holds an e-mail address, and everybody can read this. Leave it out."),
    "address.unreadable": N_("{text} is not an e-mail address."),
    "address.waits": N_(
        "Open the link that was mailed to the new address. Until then, mail goes where it did."
    ),
    "administrator.last": N_("The site needs an administrator. Make another member one first."),
    "appeal.changed": N_("The result has changed in the meantime. Look at it again."),
    "appeal.no_decider": N_(
        "It is your own game, and your opponent has not agreed. It stands for now, but is not rated until "
        "they accept it or somebody who did not play decides. Name an arbiter for that, under Settings."
    ),
    "appeal.none": N_("That result is not under appeal."),
    "appeal.not_open": N_(
        "You can appeal only against a result that your opponent entered as a member of the staff. "
        "If another result is wrong, write to the arbiter."
    ),
    "appeal.opened": N_(
        "It is your own game, and your opponent has not agreed. It stands for now, but is not rated until "
        "they accept it or the site's administrator decides."
    ),
    "appeal.own_ruling": N_("You have ruled in your own case, so the site's administrator has been told."),
    "audience.no_link": N_("This tournament has no secret link to replace."),
    "audience.unreadable": N_("Choose who can see the tournament: anybody, members, or those with its link."),
    "clock.days": N_("A clock's times are whole days, from 1 to {limit}."),
    "clock.most": N_("The most that a clock can hold cannot be less than what it starts with."),
    "clock.own_left_out": N_(
        "No time was added in your own games. Somebody else of the staff, or the administrator, can add it."
    ),
    "entry.closed": N_("This tournament takes no entries now. Its organiser can still add you."),
    "entry.full": N_("The tournament is full: its limit is {limit} players."),
    "entry.in_play": N_("Finish or resign the games that you have begun, and then leave."),
    "entry.namesake": N_(
        "{name} is on the list already. If that is you, ask the organiser to link your account."
    ),
    "entry.none": N_("You are not in this tournament."),
    "entry.twice": N_("{name} is in this tournament already."),
    "game.alone": N_("Name another member as your opponent."),
    "game.flag": N_("The time of {name} ran out, which ended the game."),
    "game.no_offer": N_("No offer of this game waits for your answer."),
    "game.none": N_("No game of this tournament is being played."),
    "game.not_on": N_("This game is not being played."),
    "game.sent": N_("You have made that move already: {text}. Nothing more was done."),
    "game.stale": N_("The game has moved on since that page was loaded, so nothing was done."),
    "game.turn": N_("It is your opponent's move."),
    "game.unknown": N_(
        "There is no such game. If it belongs to a private tournament, open that with its link, or log in."
    ),
    "link.asked": N_("Asked to accept the link: {players}. Until they do, they play as guests."),
    "link.declined": N_(
        "{name} has declined this link, and is not asked again. "
        "They can still accept it, on the tournament's About page."
    ),
    "link.joined": N_(
        "You entered this tournament yourself, so there is no link to decline. You can leave it."
    ),
    "link.made": N_("Linked: {players}."),
    "link.no_partner": N_("{name} is one person, and has no partner to link."),
    "link.none": N_("No such link to your account waits in this tournament. It may have been taken back."),
    "link.removed": N_("Not linked to any account now: {players}."),
    "member.unknown": N_("No member is called {text}. Write the name as their profile has it."),
    "message.recipient": N_(
        "You can write to the arbiter, to a current opponent, or to somebody who wrote to you."
    ),
    "news.unknown": N_("That announcement is no longer there."),
    "options.clock": N_("Where the games are played, and their clock, are fixed once play has begun."),
    "options.limit": N_("The limit must be from {least} to {most} players."),
    "pair.linked": N_("{name} is linked to an account. Take that away before you add or remove a partner."),
    "pair.online": N_(
        "A game on the site is played by two people, so it is not for pairs. "
        "Enter them one by one, or have the games played elsewhere."
    ),
    "pair.tables": N_(
        "A game at a table has one account to a score, so a pair can play there only as a guest."
    ),
    "partner.asked": N_("{name} has been asked. You are both in once they accept."),
    "partner.declined": N_("{name} has declined, and is not asked again. They can still ask you."),
    "partner.needed": N_("This tournament is for pairs. Name another member as your partner."),
    "partner.none": N_("No such invitation waits in this tournament. It may have been taken back."),
    "partner.not_here": N_("This tournament is not for pairs, so enter by yourself."),
    "played.attached": N_("That game counts for another tournament. It must be detached there first."),
    "played.date": N_("A game's date cannot be in the future, or before {year}."),
    "played.disputed": N_(
        "While a game is disputed, only whoever decides the dispute can delete it or change who played."
    ),
    "played.early": N_("The game is dated before its table ({table}) opened."),
    "played.fixed": N_("While a game counts for a table, its title and its players cannot be changed."),
    "played.heard": N_("Your dispute about this game has been decided."),
    "played.moved_on": N_(
        "That would bring back a game which has since been changed, or attached elsewhere. "
        "Attach it again instead."
    ),
    "played.no_name": N_("The score {text} has no player's name beside it."),
    "played.no_table": N_("No table of that tournament is playing this game with exactly these players."),
    "played.no_title": N_("The site has no game called {name}, so the organiser enters this table's scores."),
    "played.stale": N_(
        "Somebody has changed this game in the meantime, so nothing was done. Look at it again."
    ),
    "played.table_gone": N_("That table is no longer playing. Somebody else may have recorded the game."),
    "played.too_few": N_(
        "Withdrawals have left too few players at the table ({table}). "
        "It takes no game until the organiser has decided how it goes on."
    ),
    "played.twice": N_("{name} is in this game twice."),
    "played.unreadable": N_("{text} is not a date and time. Write it like 2026-03-01 19:30."),
    "played.which": N_("This game fits a table in several tournaments. Name one: {tournaments}."),
    "rate.limit": N_("That is more than {limit} in one hour. Try again later."),
    "report.changed": N_("The report has changed in the meantime. Look at it again."),
    "report.differs": N_("Your opponent reported something else, so the organiser will decide."),
    "report.disputed": N_("Your opponent disputes your report, so it stays for the organiser to decide."),
    "report.none": N_("Your opponent has no report waiting for this game."),
    "report.off": N_("In this tournament, the organiser enters the results."),
    "report.online": N_("This game is played on the site, which enters its result by itself."),
    "report.settled": N_("This game has its result. If it is wrong, write to the arbiter."),
    "report.waits": N_("Reported. It counts once your opponent or the organiser confirms it."),
    "request.invalid": N_("{place}: {cause}"),
    "request.key_reused": N_(
        "That key or id was used for a different request, so nothing was done. Give this request a new one."
    ),
    "request.too_large": N_("That is larger than {limit} MB, the most that the site takes here."),
    "request.unreadable": N_("The request could not be read."),
    "result.in_play": N_("That game is being played on the site. To decide it, open it under Games."),
    "result.no_draw": N_("A game of {name} cannot end in a draw."),
    "setup.used": N_(
        "This link has been used, or is not this site's. tiltyard serve --new-admin prints a new one."
    ),
    "staff.last": N_("A tournament needs an organiser. Name another one first."),
    "text.empty": N_("Write something first."),
    "title.not_played": N_("That game cannot be played on the site."),
    "title.own_results": N_(
        "{name} is played on the site and has its own results, so it takes no other sport."
    ),
    "title.table": N_("{name} is not played by {count}."),
    "title.unknown": N_("The site has no such game."),
    "tournament.appeal": N_(
        "One of its results is under appeal, so only the site's administrator can delete it."
    ),
    "tournament.cancelled": N_("The tournament has been cancelled."),
    "tournament.finished": N_("The tournament has finished, so it cannot be cancelled."),
    "tournament.no_name": N_("A tournament needs a name."),
    "tournament.own_cancel": N_(
        "A knockout is cancelled under Settings. If its deadline cancelled it, a new deadline reinstates it."
    ),
    "tournament.rated": N_("Its games have moved ratings, so only the site's administrator can delete it."),
    "tournament.unknown": N_(
        "There is no such tournament. It may have been deleted, or be private: "
        "then open it with its latest link, or log in if you take part."
    ),
    "upload.ids": N_("This file numbers its players above {limit}, or below 1, which the site cannot store."),
}
