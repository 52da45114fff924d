"""The parts of the Swiss, for the registry."""

from tiltyard.loading import Registration
from tiltyard.words.translation import N_

REGISTRATIONS = {
    "swiss": Registration(
        label=N_("Swiss"),
        blurb=N_(
            "Everybody plays every round, against somebody with about the same points. "
            "A few rounds find a winner, however large the field."
        ),
        rules=".rules.tournament:Swiss",
        stage=".rules.as_stage:STAGE",
        words=".words.vocabulary:VOCABULARY",
        layout=".exports:LAYOUT",
        trf_importer=".trf.importing:import_swiss",
        kit=".screens.kit:SWISS",
        options=".options:SWISS",
        api=".api:SwissTournament",
        cli=".cli.command_line:SwissCommandLine",
        new_request=".http:NewSwiss",
        styles=("swiss.css",),
        demo=".demo:play",
    ),
}
