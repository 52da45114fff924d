"""The parts of a tournament of stages, for the registry."""

from tiltyard.loading import Registration, Variant
from tiltyard.words.translation import N_

REGISTRATIONS = {
    "stages": Registration(
        label=N_("Stages"),
        blurb=N_("Groups or a Swiss, from which the best go on to a knockout."),
        variants={
            "stages": Variant(
                "stages",
                N_("Groups, then a knockout"),
                N_("Everybody plays everybody in a small group, and the best go on to a knockout."),
            ),
            "top-cut": Variant(
                "stages",
                N_("Swiss, then a top cut"),
                N_("Everybody plays a few Swiss rounds, and the best go on to a knockout."),
                {"top_cut": "on"},
            ),
        },
        rules=".rules.tournament:Stages",
        words=".words.vocabulary:VOCABULARY",
        layout=".exports.layout:LAYOUT",
        kit=".screens.kit:STAGES",
        options=".options:STAGES",
        api=".api:StagesTournament",
        cli=".cli:StagesCommandLine",
        settings_request=".http.requests:WholeSettings",
        routes=".http.routes:router",
        demo=".demo:play",
        styles=("stages.css",),
    ),
}
