"""Tickets: links that let people watch, score, play or join without an account."""
