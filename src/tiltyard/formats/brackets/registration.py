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
        stage=".rules.as_stage:STAGE",
        words=".words.vocabulary:VOCABULARY",
        layout=".exports.matches:LAYOUT",
        kit=".screens.kits:KNOCKOUT",
        options=".options:KNOCKOUT",
        api=".api:KnockoutTournament",
        cli=".cli.command_line:KnockoutCommandLine",
        routes=".http.routes:router",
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
        options=".options:TABLES",
        api=".api:TablesTournament",
        requests=".http.requests:REQUESTS",
        cli=".cli.command_line:TablesCommandLine",
        new_request=".http.requests:NewTables",
        settings_request=".http.requests:TablesSettings",
        routes=".http.routes:router",
        demo=".demo:play",
        styles=("bracket.css",),
        scripts=("bracket.js",),
    ),
}
