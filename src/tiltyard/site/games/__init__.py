"""Games on the site: those played on it, those recorded with scores, and the ratings from both."""
