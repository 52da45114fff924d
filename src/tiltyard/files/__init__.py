"""Reading and writing files: player lists, the record, TRF reports and exports."""
