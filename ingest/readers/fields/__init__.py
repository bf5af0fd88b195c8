"""The one mapping from named fields to a page, for tables, JSON and DataFrames."""
