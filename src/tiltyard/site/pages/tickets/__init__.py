"""The pages of tickets: for their holders, and for the staff who hand them out."""
