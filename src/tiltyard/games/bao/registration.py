"""The parts of Bao, for the registry."""

from tiltyard.loading import Registration

REGISTRATIONS = {
    "bao": Registration(
        label="Bao",
        rules=".rules.game:Bao",
        words=".words:VOCABULARY",
        kit=".screens.kit:BAO",
        cli=".cli:bao",
    ),
}
