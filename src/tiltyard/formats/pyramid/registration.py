"""The parts of the pyramid, for the registry."""

from tiltyard.loading import Registration
from tiltyard.words.translation import N_

REGISTRATIONS = {
    "pyramid": Registration(
        label=N_("Pyramid"),
        blurb=N_(
            "A ladder that never ends. Challenge somebody a little above you to two games, "
            "and take their rank if you win."
        ),
        rules=".rules.tournament:Pyramid",
        words=".words.vocabulary:VOCABULARY",
        layout=".exports:LAYOUT",
        kit=".screens.kit:PYRAMID",
        options=".options:PYRAMID",
        api=".api:PyramidTournament",
        requests=".http:REQUESTS",
        cli=".cli.command_line:PyramidCommandLine",
        routes=".http:router",
        demo=".demo:play",
        styles=("pyramid.css",),
    ),
}
