import django.db.models.deletion
import django.utils.timezone
import webmail.models.episode
import webmail.models.keys
import webmail.models.ordered
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Blob",
            fields=[
                ("hash", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("size", models.BigIntegerField()),
                ("gap_at", models.BigIntegerField(default=0)),
                ("stored_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "kept_until",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="Until then it stays, even if nothing names it."
                    ),
                ),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Content",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("size", models.BigIntegerField()),
                ("has_files", models.BooleanField()),
                (
                    "fingerprint",
                    models.BigIntegerField(db_index=True, help_text="The same for every copy of one message."),
                ),
                ("stored_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "kept_until",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="Until then it stays, even if nothing names it."
                    ),
                ),
                ("from_email", models.TextField(blank=True)),
                ("from_name", models.TextField(blank=True)),
                ("subject", models.TextField(blank=True)),
                ("snippet", models.TextField(blank=True)),
                ("message_id", models.CharField(blank=True, db_index=True, max_length=500)),
                ("envelope", models.JSONField(help_text="The letter's fields, but for its two bodies.")),
                ("words_from", models.TextField()),
                ("words_to", models.TextField()),
                ("words_cc", models.TextField()),
                ("words_bcc", models.TextField()),
                ("words_subject", models.TextField()),
                ("words_files", models.TextField()),
                ("text_from", models.TextField()),
                ("text_to", models.TextField()),
                ("text_cc", models.TextField()),
                ("text_bcc", models.TextField()),
                ("text_subject", models.TextField()),
                ("text_files", models.TextField()),
                ("text_headers", models.TextField()),
                ("words_body", models.TextField()),
                ("text_body", models.TextField()),
                ("text", models.TextField(blank=True)),
                ("html", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("step", models.PositiveIntegerField()),
                ("op", models.TextField()),
                ("args", models.JSONField(default=dict)),
                ("by", models.TextField(help_text="Who: the page, an API client, a rule, the world.")),
                (
                    "cause",
                    models.PositiveIntegerField(help_text="For a consequence, the entry that led to it.", null=True),
                ),
                ("at", models.DateTimeField(help_text="By the episode's clock.")),
                (
                    "changes",
                    webmail.models.ordered.OrderedJSONField(
                        default=list, help_text="[table, number, values before, values after] for each row."
                    ),
                ),
                (
                    "settled",
                    models.PositiveIntegerField(
                        default=0, help_text="How many of the changes an undo leaves in place."
                    ),
                ),
            ],
            options={
                "verbose_name": "journal entry",
                "verbose_name_plural": "journal",
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("link", "opened a link"),
                            ("attachment", "opened an attachment"),
                            ("junk", "reported as spam"),
                            ("phishing", "reported as phishing"),
                            ("unsubscribe", "unsubscribed from"),
                            ("unsubscribe_link", "unsubscribed by its link"),
                        ]
                    ),
                ),
                ("message", models.PositiveIntegerField(help_text="The message's number.")),
                ("detail", models.TextField(blank=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Expired",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(db_index=True, max_length=64)),
                ("idle_seconds", models.PositiveBigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Label",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("name", models.TextField()),
                (
                    "color",
                    models.TextField(blank=True, help_text="One of `LABEL_COLORS`; each skin has its own shade of it."),
                ),
                ("hidden", models.BooleanField(default=False, help_text="Left out of the label list.")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Mailbox",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("email", models.TextField()),
                ("name", models.TextField()),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("primary", "The user's main account"),
                            ("account", "Another account of the user"),
                            ("shared", "Someone else's mailbox"),
                            ("data_file", "An open PST or mbox file"),
                        ],
                        default="primary",
                    ),
                ),
                ("full_access", models.BooleanField(default=True)),
                ("send_as", models.BooleanField(default=True)),
                ("send_on_behalf", models.BooleanField(default=False)),
                ("signature", models.TextField(blank=True)),
                (
                    "view",
                    models.JSONField(
                        default=dict, help_text="View settings, which never count as a change to the mail."
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "mailboxes",
            },
        ),
        migrations.CreateModel(
            name="Template",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("next_number", models.PositiveIntegerField(default=1)),
                ("key", models.CharField(max_length=64, unique=True)),
                ("task", models.TextField()),
                ("version", models.PositiveIntegerField()),
                ("seed", models.BigIntegerField()),
                ("skin", models.TextField()),
                ("options", models.JSONField(default=dict)),
                ("instruction", models.TextField()),
                ("now", models.DateTimeField()),
                ("zone", models.TextField()),
                (
                    "used_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="The wall clock at about the last reset."
                    ),
                ),
                (
                    "grading",
                    webmail.models.ordered.OrderedJSONField(
                        default=dict, help_text="The checks and allowances. Only the graders read them."
                    ),
                ),
                (
                    "triggers",
                    webmail.models.ordered.OrderedJSONField(
                        default=list, help_text="What the world does in answer to the agent."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="TodoList",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("name", models.TextField()),
            ],
            options={
                "verbose_name": "to-do list",
            },
        ),
        migrations.CreateModel(
            name="File",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("path", models.TextField(help_text="From the root, without a leading slash: `Documents/policy.md`.")),
                ("size", models.BigIntegerField(default=0)),
                ("modified", models.DateTimeField()),
                (
                    "blob",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="files",
                        to="webmail.blob",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Labelling",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                (
                    "label",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="labellings", to="webmail.label"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="label",
            name="mailbox",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.DO_NOTHING, related_name="labels", to="webmail.mailbox"
            ),
        ),
        migrations.CreateModel(
            name="KnownSender",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("email", models.TextField()),
                (
                    "kind",
                    models.TextField(
                        choices=[("blocked", "Blocked"), ("safe", "Safe"), ("focused", "Focused"), ("other", "Other")]
                    ),
                ),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="known_senders",
                        to="webmail.mailbox",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Identity",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("email", models.TextField()),
                ("name", models.TextField(blank=True)),
                ("reply_to", models.TextField(blank=True)),
                ("signature", models.TextField(blank=True)),
                (
                    "default",
                    models.BooleanField(
                        default=False, help_text="New messages are from it, not from the mailbox's address."
                    ),
                ),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="identities", to="webmail.mailbox"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "identities",
            },
        ),
        migrations.CreateModel(
            name="ForwardingAddress",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("email", models.TextField()),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="forwarding_addresses",
                        to="webmail.mailbox",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "forwarding addresses",
            },
        ),
        migrations.CreateModel(
            name="Folder",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("path", models.TextField()),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="folders", to="webmail.mailbox"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Delegate",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("email", models.TextField()),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="delegates", to="webmail.mailbox"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Contact",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("name", models.TextField(blank=True)),
                ("email", models.TextField()),
                ("company", models.TextField(blank=True)),
                ("title", models.TextField(blank=True)),
                ("phone", models.TextField(blank=True)),
                ("notes", models.TextField(blank=True)),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="contacts", to="webmail.mailbox"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                (
                    "thread",
                    models.PositiveIntegerField(help_text="The number of the message that began the conversation."),
                ),
                ("date", models.DateTimeField(help_text="When it was received, sent or last saved.")),
                ("read", models.BooleanField(default=False)),
                ("starred", models.BooleanField(default=False, help_text="Gmail's star and Outlook's flag.")),
                ("flag_due", models.DateField(null=True)),
                (
                    "flag_done",
                    models.BooleanField(
                        default=False, help_text="The flag was marked complete, so it is not `starred`."
                    ),
                ),
                ("pinned", models.BooleanField(default=False)),
                ("focused", models.BooleanField(default=True, help_text="Outlook's Focused tab, as against Other.")),
                (
                    "importance",
                    models.TextField(blank=True, help_text="Set by the user or a rule, in place of the letter's own."),
                ),
                (
                    "important",
                    models.BooleanField(default=False, help_text="Gmail's marker, not the Importance header."),
                ),
                (
                    "muted",
                    models.BooleanField(
                        default=False, help_text="Its conversation is muted in Gmail, or ignored in Outlook."
                    ),
                ),
                (
                    "tab",
                    models.TextField(
                        choices=[
                            ("primary", "Primary"),
                            ("promotions", "Promotions"),
                            ("social", "Social"),
                            ("updates", "Updates"),
                            ("forums", "Forums"),
                        ],
                        default="primary",
                    ),
                ),
                (
                    "outgoing",
                    models.BooleanField(default=False, help_text="Written in this mailbox: a draft or sent mail."),
                ),
                ("draft", models.BooleanField(default=False)),
                (
                    "parent",
                    models.PositiveIntegerField(
                        help_text="The number of the message that it answers or forwards.", null=True
                    ),
                ),
                ("snoozed_until", models.DateTimeField(help_text="When it returns to the Inbox.", null=True)),
                ("send_at", models.DateTimeField(help_text="When this draft is scheduled to go out.", null=True)),
                (
                    "came_from",
                    models.TextField(
                        blank=True, help_text="The path of the folder that it was deleted or junked from."
                    ),
                ),
                (
                    "content",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="messages", to="webmail.content"
                    ),
                ),
                (
                    "folder",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="messages",
                        to="webmail.folder",
                    ),
                ),
                (
                    "labels",
                    models.ManyToManyField(related_name="messages", through="webmail.Labelling", to="webmail.label"),
                ),
                (
                    "mailbox",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="messages",
                        to="webmail.mailbox",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="labelling",
            name="message",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="labellings",
                to="webmail.message",
            ),
        ),
        migrations.CreateModel(
            name="MessageTemplate",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("name", models.TextField()),
                ("subject", models.TextField(blank=True)),
                ("html", models.TextField(blank=True, help_text="Sanitised.")),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="message_templates",
                        to="webmail.mailbox",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Outgoing",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("recipients", models.JSONField(help_text="The envelope's addresses, Bcc included.")),
                ("date", models.DateTimeField()),
                ("message", models.PositiveIntegerField(help_text="The number of its copy in Sent.", null=True)),
                ("held", models.BooleanField(default=False, help_text="The send can still be undone.")),
                ("automatic", models.BooleanField(default=False, help_text="Sent by a rule or an automatic reply.")),
                (
                    "content",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="outbox", to="webmail.content"
                    ),
                ),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="outbox", to="webmail.mailbox"
                    ),
                ),
            ],
            options={
                "verbose_name": "sent letter",
                "verbose_name_plural": "outbox",
            },
        ),
        migrations.CreateModel(
            name="QuickStep",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("name", models.TextField()),
                ("description", models.TextField(blank=True)),
                ("shortcut", models.PositiveSmallIntegerField(help_text="The digit in Ctrl+Shift+5 to 9.", null=True)),
                ("actions", webmail.models.ordered.OrderedJSONField(default=dict)),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="quick_steps", to="webmail.mailbox"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Responder",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("enabled", models.BooleanField(default=False)),
                ("start", models.DateTimeField(null=True)),
                ("end", models.DateTimeField(null=True)),
                ("subject", models.TextField(blank=True)),
                ("inside_text", models.TextField(blank=True, help_text="For senders in the mailbox's own domain.")),
                (
                    "inside_audience",
                    models.TextField(
                        choices=[("none", "None"), ("contacts", "Contacts"), ("all", "All")], default="all"
                    ),
                ),
                ("outside_text", models.TextField(blank=True)),
                (
                    "outside_audience",
                    models.TextField(
                        choices=[("none", "None"), ("contacts", "Contacts"), ("all", "All")], default="all"
                    ),
                ),
                ("answered", models.JSONField(default=dict, help_text="When each sender was last answered.")),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="responders", to="webmail.mailbox"
                    ),
                ),
            ],
            options={
                "verbose_name": "automatic reply",
                "verbose_name_plural": "automatic replies",
            },
        ),
        migrations.CreateModel(
            name="Rule",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("name", models.TextField(blank=True)),
                ("position", models.PositiveIntegerField(default=0)),
                ("enabled", models.BooleanField(default=True)),
                (
                    "stop",
                    models.BooleanField(default=False, help_text="Later rules skip the mail that this one matches."),
                ),
                ("criteria", models.JSONField(default=dict)),
                ("actions", webmail.models.ordered.OrderedJSONField(default=dict)),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="rules", to="webmail.mailbox"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="SearchFolder",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("name", models.TextField()),
                ("criteria", models.JSONField(default=dict, help_text="As a rule's.")),
                (
                    "folders",
                    models.JSONField(
                        default=list, help_text="Paths, each with its subfolders. None: all but Trash and Junk."
                    ),
                ),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="search_folders",
                        to="webmail.mailbox",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Server",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("imap", models.JSONField(help_text="`host`, `port` and `security`.")),
                ("smtp", models.JSONField(help_text="`host`, `port` and `security`.")),
                ("username", models.TextField()),
                ("password", models.TextField()),
                (
                    "mailbox",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING, related_name="servers", to="webmail.mailbox"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Episode",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("next_number", models.PositiveIntegerField(default=1)),
                ("token", models.CharField(default=webmail.models.episode.new_token, max_length=32, unique=True)),
                ("api_token", models.CharField(default=webmail.models.episode.new_token, max_length=32)),
                ("skin", models.TextField()),
                ("zone", models.TextField()),
                ("now", models.DateTimeField(help_text="The episode's own clock.")),
                ("step", models.PositiveIntegerField(default=0, help_text="How many operations have been performed.")),
                (
                    "entries",
                    models.PositiveIntegerField(default=0, help_text="The journal's length, consequences included."),
                ),
                (
                    "fired",
                    models.JSONField(
                        default=dict,
                        help_text="For each trigger: null until it fires, then the last sent letter it answered, or 0.",
                    ),
                ),
                ("finished", models.BooleanField(default=False)),
                ("answer", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "used_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="The wall clock at about the last request."
                    ),
                ),
                (
                    "template",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="episodes", to="webmail.template"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Todo",
            fields=[
                ("id", webmail.models.keys.KeyField(primary_key=True, serialize=False)),
                ("title", models.TextField()),
                ("notes", models.TextField(blank=True)),
                ("due", models.DateField(null=True)),
                ("done", models.BooleanField(default=False)),
                ("starred", models.BooleanField(default=False, help_text="Gmail's star and Outlook's Important.")),
                (
                    "message",
                    models.PositiveIntegerField(
                        help_text="The number of the message that it was made from.", null=True
                    ),
                ),
                (
                    "list",
                    models.ForeignKey(
                        help_text="Empty for the default list.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="todos",
                        to="webmail.todolist",
                    ),
                ),
            ],
            options={
                "verbose_name": "to-do",
            },
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(fields=["folder", "thread", "date", "send_at"], name="webmail_mes_folder__be55cd_idx"),
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(fields=["mailbox", "thread"], name="webmail_mes_mailbox_82f87e_idx"),
        ),
        migrations.AddConstraint(
            model_name="labelling",
            constraint=models.UniqueConstraint(fields=("message", "label"), name="one_labelling"),
        ),
    ]
