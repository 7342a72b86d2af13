"""Refusals. Each carries a sentence for the user, and the operation that raises one changes nothing."""


class Refused(Exception):
    status = 400


class Forbidden(Refused):
    status = 403


class Missing(Refused):
    status = 404


class Conflict(Refused):
    status = 409


class Gone(Missing):
    status = 410


class TooLarge(Refused):
    status = 413


class TooMany(Refused):
    status = 429
