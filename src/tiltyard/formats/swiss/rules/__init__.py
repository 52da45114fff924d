"""Swiss tournaments: the club system and FIDE's Dutch system, on one record."""
