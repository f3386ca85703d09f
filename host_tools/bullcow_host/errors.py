"""Errors that the command reports in a line or two, with no traceback."""


class CommandError(Exception):
    """A failure or a negative answer. The message names the cause and the remedy."""

    status = 1


class InputError(CommandError):
    """Bad usage or bad input."""

    status = 2
