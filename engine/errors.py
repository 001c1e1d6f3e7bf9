"""The base class of errors that a user can fix. Commands print them without a traceback."""


class HexpopError(Exception):
    """Something could not be done. The message names the place and the cause."""


def describe_os_error(error: OSError) -> str:
    cause = error.strerror or str(error)
    return f"{error.filename}: {cause}" if error.filename else cause
