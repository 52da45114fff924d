"""The sheets of a tournament of stages, put together from those of its stages."""
