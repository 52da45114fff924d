"""All mail is written to the outbox, with whatever caused it, and sent by the tick."""
