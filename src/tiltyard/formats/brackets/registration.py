"""The parts of the two knockouts, for the registry."""

from tiltyard.loading import Registration
from tiltyard.words.translation import N_

REGISTRATIONS = {
    "knockout": Registration(
        label=N_("Knockout"),
        blurb=N_(
            "Two meet and the winner goes on, until one is left. "
            "With double elimination, it takes two losses."
        ),
        rules=".rules.knockout:Knockout",
        words=".words.vocabulary:VOCABULARY",
        layout=".exports.matches:LAYOUT",
        kit=".screens.kits:KNOCKOUT",
        api=".api:KnockoutTournament",
        styles=("bracket.css",),
        scripts=("bracket.js",),
    ),
    "tables": Registration(
        label=N_("Table knockout"),
        blurb=N_(
            "For board games with scores. "
            "Three, four or more play at each table, and the best go on to a final."
        ),
        rules=".rules.tables:Tables",
        words=".words.vocabulary:VOCABULARY",
        layout=".exports.at_tables:LAYOUT",
        kit=".screens.kits:TABLES",
        api=".api:TablesTournament",
        requests=".http.requests:REQUESTS",
        demo=".demo:play",
        styles=("bracket.css",),
        scripts=("bracket.js",),
    ),
}
