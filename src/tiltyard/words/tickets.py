"""The sentences for what a site refuses about tickets, which its users know as links."""

from tiltyard.words.translation import N_

OF_TICKETS = {
    "access.ticket": N_(
        "This device has no link for that page, or its link has been revoked or replaced. "
        "Scan your QR code again, or ask the organiser for a new one."
    ),
    "access.ticket_court": N_("That game is not one of those that this link is for."),
    "access.ticket_disputed": N_("The players disagree about this game, so the organiser will decide it."),
    "access.ticket_over": N_("The tournament is over, so this link can change nothing. Tell the organiser."),
    "access.ticket_report": N_("This was reported from an account. Log in to change it."),
    "access.ticket_result": N_("That would change a result that only the organiser can change."),
    "applicant.gone": N_("None of them is waiting any more."),
    "applicant.over_limit": N_(
        "That would be more than the limit of {limit} players. Admit them one by one."
    ),
    "applicant.pair": N_("This tournament is for pairs. Give both names."),
    "applicant.too_many": N_("{limit} people are waiting already. Ask the organiser to enter you."),
    "applicant.twice": N_(
        "{name} is on the list already. If that is you, ask the organiser for your card. "
        "If not, add something to your name that tells you apart."
    ),
    "bye.answered": N_("The organiser has answered about round {round}. To change that, speak to them."),
    "bye.not_asked": N_("That request for a bye is no longer waiting."),
    "bye.too_late": N_("Round {round} is not one that you can still ask to miss. Speak to the organiser."),
    "ticket.court": N_("There is no court or board {text}."),
    "ticket.court_for_scorer": N_("Only a scorer's link can be for one court."),
    "ticket.no_use": N_("Such a link could do nothing in this tournament now."),
    "ticket.too_many": N_("A tournament can have {limit} links besides its players'. Renew one instead."),
    "ticket.unknown": N_("This tournament has no such link."),
    "ticket.unreadable": N_(
        "This link does not work: it is mistyped, or has been revoked or replaced. Ask the organiser."
    ),
    "vouch.changed": N_("One of those results has changed, or is rated already. Look at them again."),
}
