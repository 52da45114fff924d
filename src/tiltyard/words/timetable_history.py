"""The sentences for a timetable's facts, refusals and notices."""

from tiltyard.core.format import Fact
from tiltyard.core.players import Roster
from tiltyard.core.record import Step
from tiltyard.core.timetable import facts
from tiltyard.core.timetable.settings import TimetableSettings
from tiltyard.words.figures import day_and_time, instant, listing, sport_played
from tiltyard.words.timetable import court_name
from tiltyard.words.translation import N_, _, ngettext
from tiltyard.words.vocabulary import Vocabulary

REFUSALS = {
    "timetable.break": N_("{text} is not a break. Write it like 12:30-13:15, or 2027-01-09 12:30-13:15."),
    "timetable.break_order": N_(
        "A break must end after it begins. Use the 24-hour clock, as in 12:30-13:15."
    ),
    "timetable.clock": N_("{text} is not a time of day. Write it like 18:00."),
    "timetable.closed": N_("The court {text} is closed. Open it first."),
    "timetable.court_name": N_("{text} cannot name a court: each needs a name of its own, without a comma."),
    "timetable.courts": N_(
        "Give from 1 to {limit} courts: their number, or their names with commas between."
    ),
    "timetable.in_break": N_("At that time the game would run into a break."),
    "timetable.is_queue": N_("The games are in a queue, and have no times. Give a start to plan them."),
    "timetable.last_court": N_("A plan needs at least one open court."),
    "timetable.made_way": N_("Other games that moved to make way: {count}."),
    "timetable.many_breaks": N_("A timetable can have at most {limit} breaks."),
    "timetable.mended": N_("Games that have a new court or time because of this: {count}."),
    "timetable.minutes": N_("A game's length must be from 1 to {limit} minutes."),
    "timetable.needs_start": N_("Give the start, such as 2027-01-09 10:00, or choose a queue without times."),
    "timetable.no_court": N_("There is no court {text}. The courts are {courts}."),
    "timetable.no_earlier": N_("No game can begin any earlier."),
    "timetable.no_game": N_("The timetable has no game {text}."),
    "timetable.no_room": N_("The breaks and the end of the day leave no time for a whole game."),
    "timetable.no_rounds": N_("This kind of tournament has no rounds, and so no timetable."),
    "timetable.no_times": N_("No game has a time, so there is nothing to put in a calendar."),
    "timetable.none": N_("This tournament has no timetable. Give it courts first."),
    "timetable.none_free": N_("No court is free. Name one, and its game goes back into the queue."),
    "timetable.not_queue": N_("The games have times, so there is no queue. Move the game instead."),
    "timetable.not_ready": N_("Game {game} cannot be played yet."),
    "timetable.not_then": N_(
        "The game cannot begin then: a game that it waits for is not over, or a played or pinned game has "
        "its court or one of its players. It could begin on {at}."
    ),
    "timetable.nothing_to_shift": N_("No game is left to shift."),
    "timetable.ousted": N_("Game {game} gave up the court, and is back in the queue."),
    "timetable.outgrown": N_("A timetable holds at most {limit} games, so it is no longer kept up to date."),
    "timetable.pin_in_the_way": N_("That would move game {game}, which is pinned. Unpin it first."),
    "timetable.pin_lost": N_("Game {game} could not stay where it was pinned, and is no longer pinned."),
    "timetable.played": N_("Game {game} has its result already."),
    "timetable.player_busy": N_("{player} is playing on another court."),
    "timetable.queue_start": N_("A queue has no times. Leave out either the queue or the start."),
    "timetable.rest": N_("The rest must be from 0 to {limit} minutes."),
    "timetable.shift": N_("Shift by 1 to {limit} minutes, with a minus sign for earlier."),
    "timetable.skipped_time": N_("There is no {text} in that time zone, because the clocks go forward."),
    "timetable.time": N_("{text} is not a date with a time. Write it like 2027-01-09 10:00."),
    "timetable.too_many": N_("The tournament has {count} games, and a timetable holds at most {limit}."),
    "timetable.unchanged": N_("Planning again changed nothing."),
    "timetable.undo_call": N_("Step {step} only called a game when a rest ended. Put the game back instead."),
}
_OF_A_GAME: dict[type[Fact], str] = {
    facts.GamePinned: N_("{game} was pinned."),
    facts.GameUnpinned: N_("{game} is no longer pinned."),
    facts.GamePutBack: N_("{game} was put back into the queue."),
    facts.GameSkipped: N_("{game} was skipped."),
}


def describe(fact: Fact, step: Step, roster: Roster) -> str:
    match fact:
        case facts.TimetableSet(settings):
            return _set(settings)
        case facts.TimetableCleared():
            return _("The timetable was removed.")
        case facts.PlannedAgain():
            return _("The games were planned again.")
        case facts.GamesShifted(minutes, count):
            length = ngettext("{count} minute", "{count} minutes", abs(minutes))
            if minutes > 0:
                return ngettext(
                    "{count} game begins {time} later.",
                    "{count} games begin {time} later.",
                    count,
                    time=length,
                )
            return ngettext(
                "{count} game begins {time} earlier.",
                "{count} games begin {time} earlier.",
                count,
                time=length,
            )
        case facts.CourtClosed(court):
            return _("{court} was closed.", court=_court(court))
        case facts.CourtOpened(court):
            return _("{court} was opened again.", court=_court(court))
        case facts.GameMoved(court=court, at=at):
            game = _game(fact, roster)
            return _(
                "{game} was moved to {court}, {time}.", game=game, court=_court(court), time=day_and_time(at)
            )
        case facts.GameCalled(court=court):
            return _("{game} was called to {court}.", game=_game(fact, roster), court=_court(court))
        case facts.AboutGame() if type(fact) in _OF_A_GAME:
            return _(_OF_A_GAME[type(fact)], game=_game(fact, roster))
        case facts.RestOver():
            return _("A rest ended.")
        case facts.Booked(bookings) if bookings and step.timetable and fact is step.timetable[-1]:
            return _("The timetable was adjusted.")
    return ""


def _set(settings: TimetableSettings) -> str:
    courts = listing([_court(court) for court in settings.courts], most=4)
    if settings.start is None:
        return _("Games are called from a queue to {courts}.", courts=courts)
    return ngettext(
        "The games were planned on {courts}, from {start}, with {count} minute for each.",
        "The games were planned on {courts}, from {start}, with {count} minutes for each.",
        settings.minutes,
        courts=courts,
        start=instant(settings.start, settings.zone),
    )


def _court(court: str) -> str:
    return court_name(court, sport_played())


def _game(fact: facts.AboutGame, roster: Roster) -> str:
    return " – ".join(roster[player].name for player in fact.players) or _("Game {game}", game=fact.game)


VOCABULARY = Vocabulary(REFUSALS, describe, {"at": day_and_time})
