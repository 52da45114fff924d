"""In and out: player lists, the record file, TRF reports and exports."""
