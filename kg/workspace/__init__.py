"""A graph's home, its runs, its backups and its server."""
