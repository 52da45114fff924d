"""The pages that are the club's own: its home page, its logo and its colour."""
