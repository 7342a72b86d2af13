from django.db import models

from webmail.models.content import Content
from webmail.models.keys import Owned
from webmail.models.mailbox import Folder, Label, Mailbox


class Message(Owned):
    """The state of one copy of a letter: in one folder, with any number of labels."""

    class Tab(models.TextChoices):
        PRIMARY = "primary"
        PROMOTIONS = "promotions"
        SOCIAL = "social"
        UPDATES = "updates"
        FORUMS = "forums"

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="messages", db_index=False)
    folder = models.ForeignKey(Folder, models.DO_NOTHING, related_name="messages", db_index=False)
    content = models.ForeignKey(Content, models.DO_NOTHING, related_name="messages")
    labels = models.ManyToManyField(Label, through="Labelling", related_name="messages")
    thread = models.PositiveIntegerField(help_text="The number of the message that began the conversation.")
    date = models.DateTimeField(help_text="When it was received, sent or last saved.")
    read = models.BooleanField(default=False)
    starred = models.BooleanField(default=False, help_text="Gmail's star and Outlook's flag.")
    flag_due = models.DateField(null=True)
    flag_done = models.BooleanField(default=False, help_text="The flag was marked complete, so it is not `starred`.")
    pinned = models.BooleanField(default=False)
    focused = models.BooleanField(default=True, help_text="Outlook's Focused tab, as against Other.")
    importance = models.TextField(blank=True, help_text="Set by the user or a rule, in place of the letter's own.")
    important = models.BooleanField(default=False, help_text="Gmail's marker, not the Importance header.")
    muted = models.BooleanField(default=False, help_text="Its conversation is muted in Gmail, or ignored in Outlook.")
    tab = models.TextField(choices=Tab, default=Tab.PRIMARY)
    outgoing = models.BooleanField(default=False, help_text="Written in this mailbox: a draft or sent mail.")
    draft = models.BooleanField(default=False)
    parent = models.PositiveIntegerField(null=True, help_text="The number of the message that it answers or forwards.")
    snoozed_until = models.DateTimeField(null=True, help_text="When it returns to the Inbox.")
    send_at = models.DateTimeField(null=True, help_text="When this draft is scheduled to go out.")
    came_from = models.TextField(blank=True, help_text="The path of the folder that it was deleted or junked from.")

    class Meta:
        # The first holds all that it takes to put a folder's conversations in order.
        indexes = [
            models.Index(fields=["folder", "thread", "date", "send_at"]),
            models.Index(fields=["mailbox", "thread"]),
        ]

    def __str__(self) -> str:
        return str(self.content)


class Labelling(Owned):
    message = models.ForeignKey(Message, models.DO_NOTHING, related_name="labellings", db_index=False)
    label = models.ForeignKey(Label, models.DO_NOTHING, related_name="labellings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["message", "label"], name="one_labelling")]

    def __str__(self) -> str:
        return f"{self.label} on {self.message}"


class Outgoing(Owned):
    """A letter in the outbox, which stands in for SMTP. It stays there whatever happens to the copy in Sent."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="outbox")
    content = models.ForeignKey(Content, models.DO_NOTHING, related_name="outbox")
    recipients = models.JSONField(help_text="The envelope's addresses, Bcc included.")
    date = models.DateTimeField()
    message = models.PositiveIntegerField(null=True, help_text="The number of its copy in Sent.")
    held = models.BooleanField(default=False, help_text="The send can still be undone.")
    automatic = models.BooleanField(default=False, help_text="Sent by a rule or an automatic reply.")

    class Meta:
        verbose_name = "sent letter"
        verbose_name_plural = "outbox"

    def __str__(self) -> str:
        return str(self.content)


class Event(Owned):
    """Something that the user did to a message and that no folder shows, such as following one of its links."""

    class Kind(models.TextChoices):
        LINK = "link", "opened a link"
        ATTACHMENT = "attachment", "opened an attachment"
        JUNK = "junk", "reported as spam"
        PHISHING = "phishing", "reported as phishing"
        UNSUBSCRIBE = "unsubscribe", "unsubscribed from"
        UNSUBSCRIBE_LINK = "unsubscribe_link", "unsubscribed by its link"

    UNSUBSCRIBES = (Kind.UNSUBSCRIBE, Kind.UNSUBSCRIBE_LINK)

    kind = models.TextField(choices=Kind)
    message = models.PositiveIntegerField(help_text="The message's number.")
    detail = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.get_kind_display()} (message {self.message})"
