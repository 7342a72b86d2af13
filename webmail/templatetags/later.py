from django import template

from webmail.web import moments

register = template.Library()
register.filter(moments.send_presets)
