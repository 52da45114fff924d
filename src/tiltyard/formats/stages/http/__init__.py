"""The part of the HTTP API that belongs to tournaments of stages."""
