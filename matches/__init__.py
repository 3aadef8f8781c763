import league  # noqa: F401 (it keeps this package's old import paths working)
