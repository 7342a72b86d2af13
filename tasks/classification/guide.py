"""What an agent is told. The banks are labelled by these definitions."""

from tasks.classification.dealing import HOME, level
from tasks.classification.rewards import FEWEST_WORDS, MOST_WORDS

_GUIDE = f"""\
You sort the incoming mail of a software company, whose staff write from @{HOME}. Classify this message.

priority, by what is at stake and when, whatever the tone:
- critical: grave harm is under way or a few hours off: danger to a person, an outage, a whole customer unable to \
work, exposed data, a breach of the law, or the loss of a very large sum or deal.
- high: someone must act today or tomorrow, and it is not critical.
- medium: someone must act, but it can wait for several days or more.
- low: nobody needs to do anything. Spam is always low.

department, by who must deal with it:
- sales: prospects, quotes, bids, orders, and the terms of deals and renewals.
- support: helping customers with their accounts, settings and data, and how-to questions.
- billing: invoices, payments in or out, refunds and their taxes.
- engineering: bugs, outages, builds, servers, and the security and audits of our own systems.
- hr: employees' hiring, leave, benefits, conduct and safety, and staff news.
- spam: scams, phishing and unsolicited advertising, whatever they claim to be about.

needs_response: true if a person asks for an answer. It is false for spam, and for automatic mail even when that \
calls for action.

summary: {FEWEST_WORDS} to {MOST_WORDS} words that name the main facts in the message's own terms, with any reference \
number or count."""


def instructions(task_id: int) -> str:
    return f"{_GUIDE}\n\n{level(task_id).hint}"
