"""What the rest of the site builds on: who is asking, rendering, errors, rate limits and locks."""
