"""Counts and indexes over the stored pages, so that a small load need not read the whole graph.

Losing the ledger costs only time. If it is missing, or is of another revision, it is written again
from the graph.
"""
