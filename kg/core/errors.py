"""The root exception."""


class KgError(Exception):
    """A problem the user can fix. The message says what went wrong, where, and what to do."""
