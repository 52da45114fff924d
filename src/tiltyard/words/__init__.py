"""The rules' codes and facts as sentences, marked for translation."""
