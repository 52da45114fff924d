"""A tournament as HTML, for any front end that brings a `Host`."""
