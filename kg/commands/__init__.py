"""Typer commands: each parses options, calls one function and prints."""
