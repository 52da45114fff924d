"""A tournament in stages: groups, a Swiss or a knockout in a row, and the rule for who goes on."""
