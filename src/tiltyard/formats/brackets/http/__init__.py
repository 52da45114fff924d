"""The knockouts' part of the HTTP API."""
