"""The round robin and the cup: formats in which everybody in a group plays everybody else."""
