"""The one exception that the command line reports without a traceback."""


class TrainingError(Exception):
    """Something the user can put right. The message says what."""
