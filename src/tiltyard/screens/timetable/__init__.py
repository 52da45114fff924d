"""The screens of courts and times, for every format. They are imported only when they are needed."""
