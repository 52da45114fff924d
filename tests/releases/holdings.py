"""What a release's files hold, in terms that do not depend on how they are stored."""

from pathlib import Path

from tiltyard.files.record.document import read_record

FOLDER = Path(__file__).parent
SECRET_KEY = "only for these invented people"
ORIGIN = "http://localhost"


def of_record(data):
    record = read_record(data)
    state, names = record.state, {id_: player.name for id_, player in record.roster.items()}
    return {
        "format": record.kind.name,
        "name": record.event.name,
        "steps": [f"{step.at.isoformat()} {step.by}" for step in record.steps],
        "standings": [f"{row.rank}. {names[row.player]} {row.points}" for row in state.standings()],
        "games": [
            f"{game.fixture.key}: {', '.join(names[p] for p in game.fixture.players)}: {game.result}"
            for game in state.games()
        ],
        "moves": {key: " ".join(moves) for key, moves in record.move_lists.items()},
        "winners": [names[player] for player in state.winners()],
        "deadline": str(state.next_deadline()),
    }


def as_far_as(found, expected):
    """The API may gain fields, so only those that it had then are compared."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: as_far_as(found[key], expected[key]) for key in found.keys() & expected.keys()}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(as_far_as, found, expected))
    return found


def open_saved(user, name):
    return user.tap("Tournaments").tap(name, ".people")
