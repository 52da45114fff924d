"""The command line: `tiltyard`, and the pairing engine `tiltyard-pair`."""
