"""The views of the site's HTML pages. `api` is their counterpart for programs."""
