"""The list of games that can be played move by move, by the name that the site stores."""

from tiltyard.loading import Registry

GAMES = Registry({"bao": "tiltyard.games.bao.registration"})
