"""The HTTP API. Its routes, fields and codes are public: see docs/reference/http-api.md."""
