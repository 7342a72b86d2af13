import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('webmail', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Score',
            fields=[
                ('episode', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='cached_score', serialize=False, to='webmail.episode')),
                ('step', models.PositiveIntegerField()),
                ('score', models.FloatField()),
                ('success', models.BooleanField()),
            ],
        ),
    ]
