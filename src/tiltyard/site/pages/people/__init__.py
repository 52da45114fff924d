"""A member's profile, settings and list of tasks."""
