"""Readers of tables, workbooks and triples."""
