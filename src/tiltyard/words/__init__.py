"""The translatable text for the rules' codes and facts."""
