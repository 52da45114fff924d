"""The parts of a tournament of stages, for the registry."""

from tiltyard.loading import Registration
from tiltyard.words.translation import N_

REGISTRATIONS = {
    "stages": Registration(
        label=N_("Stages"),
        blurb=N_("Groups or a Swiss, from which the best go on to a knockout."),
        rules=".rules.tournament:Stages",
        words=".words.vocabulary:VOCABULARY",
        layout=".exports:LAYOUT",
        kit=".screens.kit:STAGES",
        options=".options:STAGES",
        api=".api:StagesTournament",
        cli=".cli:StagesCommandLine",
    ),
}
