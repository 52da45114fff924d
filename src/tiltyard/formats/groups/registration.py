"""The parts of the round robin and of the cup, for the registry."""

from tiltyard.loading import Registration
from tiltyard.words.translation import N_

REGISTRATIONS = {
    "round-robin": Registration(
        label=N_("Round robin"),
        blurb=N_("Everybody plays everybody, once or more. It is the fairest way to rank a small field."),
        rules=".rules.round_robin:RoundRobin",
        stage=".rules.as_stage:STAGE",
        words=".words.vocabulary:VOCABULARY",
        layout=".exports.round_robin:LAYOUT",
        trf_importer=".importing:import_round_robin",
        trf_system="ROUNDROBIN",
        kit=".screens.kits:ROUND_ROBIN",
        options=".options:ROUND_ROBIN",
        api=".api:RoundRobinTournament",
        cli=".cli:RoundRobinCommandLine",
        demo=".demo:play",
    ),
    "cup": Registration(
        label=N_("Cup"),
        blurb=N_(
            "For 6 to 34 players, in small groups where each pair plays two games. "
            "The best go on to two semifinal groups, whose winners meet in the final."
        ),
        rules=".rules.cup:Cup",
        words=".words.vocabulary:VOCABULARY",
        layout=".exports.cup:LAYOUT",
        kit=".screens.kits:CUP",
        options=".options:CUP",
        api=".api:CupTournament",
        cli=".cli:CupCommandLine",
        new_request=".http:NewCup",
    ),
}
