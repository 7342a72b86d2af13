import django.db.models.deletion
import django.utils.timezone
import webmail.models.episode
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("webmail", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Origin",
            fields=[
                (
                    "episode",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="origin",
                        serialize=False,
                        to="webmail.episode",
                    ),
                ),
                (
                    "key",
                    models.CharField(help_text="A hash of the two names and the record.", max_length=64, unique=True),
                ),
                ("run", models.TextField()),
                ("name", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "episode",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="cached_score",
                        serialize=False,
                        to="webmail.episode",
                    ),
                ),
                ("step", models.PositiveIntegerField()),
                ("score", models.FloatField()),
                ("success", models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name="LogLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("step", models.PositiveIntegerField(help_text="How many operations had been performed.")),
                (
                    "text",
                    models.TextField(
                        help_text="A JSON object. As text it keeps the order of its fields on every database."
                    ),
                ),
                (
                    "episode",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="log", to="webmail.episode"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OpenEnvSession",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(default=webmail.models.episode.new_token, max_length=32, unique=True)),
                ("name", models.TextField(blank=True, help_text="The `episode_id` that the client chose, if it did.")),
                ("task", models.TextField()),
                ("seed", models.BigIntegerField()),
                ("over_http", models.BooleanField()),
                ("max_steps", models.PositiveIntegerField()),
                ("rewards", models.JSONField(default=list, help_text="One for each step so far.")),
                ("score", models.FloatField(default=0)),
                ("done", models.BooleanField(default=False)),
                (
                    "used_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="Counts only where there is no episode."
                    ),
                ),
                (
                    "episode",
                    models.OneToOneField(
                        help_text="Classification has none.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="openenv_session",
                        to="webmail.episode",
                    ),
                ),
            ],
            options={
                "verbose_name": "OpenEnv session",
            },
        ),
        migrations.CreateModel(
            name="View",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("step", models.PositiveIntegerField(help_text="How many operations had been performed.")),
                ("url", models.TextField(help_text="Relative to the episode's URL.")),
                (
                    "episode",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="views", to="webmail.episode"
                    ),
                ),
            ],
        ),
    ]
