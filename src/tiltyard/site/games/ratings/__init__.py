"""One Elo list for each title."""
