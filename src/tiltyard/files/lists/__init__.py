"""Player lists: typed or pasted text, CSV, TSV, xlsx and TRF.

The reader returns what it is sure of, and its doubts. `reading` runs these steps in order:

1. `workbook` turns a sheet into text, and `text` splits the text into rows, with or without a header.
2. `columns` settles what each column holds, from its header (`headers`) and from its cells (`contents`).
3. `rows` makes players of each row. `typed` takes apart a line that has no columns.
4. `neighbours` finds the lines that are unlike the others, and `namesakes` those who are listed twice.
"""
