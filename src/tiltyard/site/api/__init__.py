"""The HTTP API. Its routes, fields and codes are public: see docs/http-api.md."""
