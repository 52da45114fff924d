"""The site's mail. It is written to the outbox along with whatever caused it, and sent by the tick."""
