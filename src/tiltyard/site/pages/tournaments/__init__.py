"""The pages that list, create and show tournaments, and the forms on them."""
