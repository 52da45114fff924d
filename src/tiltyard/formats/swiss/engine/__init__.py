"""`tiltyard-pair`: the command lines of bbpPairings and JaVaFo. It imports neither click nor the API."""
