"""The community site, on Django: accounts, stored tournaments, mail, ratings and the HTTP API."""
