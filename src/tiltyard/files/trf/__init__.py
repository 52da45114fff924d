"""FIDE's Tournament Report File: TRF16, JaVaFo's TRF(x), and TRF26."""
