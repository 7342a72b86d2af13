"""Jinja, for the parts of a page that loop. It draws them several times as fast as Django's templates do."""

from typing import Any

from jinja2 import Environment

from webmail.templatetags.ui import icon
from webmail.web.moments import snooze_presets


def environment(**options: Any) -> Environment:
    made = Environment(**options)
    made.globals.update(icon=icon, snooze_presets=snooze_presets)
    return made
