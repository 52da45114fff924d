"""What every page needs: routing, access, errors, rate limits and rendering."""
