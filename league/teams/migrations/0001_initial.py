import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('core', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Team',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('race', models.CharField(blank=True, max_length=60)),
                ('coach_name', models.CharField(blank=True, max_length=60)),
                ('retired', models.BooleanField(default=False)),
                ('treasury', models.PositiveBigIntegerField(default=0)),
                ('owed', models.PositiveBigIntegerField(default=0)),
                ('fan_factor', models.PositiveIntegerField(default=0)),
                ('rerolls', models.PositiveIntegerField(default=0)),
                ('cheerleaders', models.PositiveIntegerField(default=0)),
                ('assistant_coaches', models.PositiveIntegerField(default=0)),
                ('ex_pro_coaches', models.PositiveIntegerField(default=0)),
                ('apothecary', models.BooleanField(default=False)),
                ('free_recruits', models.PositiveIntegerField(default=0)),
                ('matches', models.PositiveIntegerField(default=0)),
                ('coach', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='teams', to=settings.AUTH_USER_MODEL)),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('playing', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='core.cause')),
            ],
            options={
                'ordering': ['name'],
            },
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('serial', models.PositiveIntegerField()),
                ('number', models.PositiveSmallIntegerField()),
                ('name', models.CharField(max_length=60)),
                ('position', models.CharField(max_length=60)),
                ('cost', models.PositiveIntegerField()),
                ('base_stats', models.JSONField()),
                ('base_skills', models.JSONField()),
                ('normal_categories', models.JSONField()),
                ('double_categories', models.JSONField()),
                ('ma', models.PositiveSmallIntegerField()),
                ('st', models.PositiveSmallIntegerField()),
                ('ag', models.PositiveSmallIntegerField()),
                ('av', models.PositiveSmallIntegerField()),
                ('skills', models.JSONField()),
                ('completions', models.PositiveIntegerField(default=0)),
                ('touchdowns', models.PositiveIntegerField(default=0)),
                ('interceptions', models.PositiveIntegerField(default=0)),
                ('casualties', models.PositiveIntegerField(default=0)),
                ('mvps', models.PositiveIntegerField(default=0)),
                ('spp', models.PositiveIntegerField(default=0)),
                ('value', models.PositiveIntegerField()),
                ('improvements', models.PositiveIntegerField(default=0)),
                ('approved', models.PositiveIntegerField(default=0)),
                ('roll', models.PositiveSmallIntegerField(default=0)),
                ('niggles', models.PositiveIntegerField(default=0)),
                ('matches', models.PositiveIntegerField(default=0)),
                ('hired', models.BooleanField(default=False)),
                ('journeyman', models.BooleanField(default=False)),
                ('missing', models.BooleanField(default=False)),
                ('dead', models.BooleanField(default=False)),
                ('gone', models.BooleanField(default=False)),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='players', to='teams.team')),
            ],
            options={
                'ordering': ['number', 'serial'],
            },
        ),
        migrations.CreateModel(
            name='TeamEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('account', models.CharField(max_length=70)),
                ('op', models.CharField(max_length=6)),
                ('amount', models.BigIntegerField()),
                ('note', models.TextField(blank=True)),
                ('effective_at', models.DateTimeField()),
                ('before', models.BigIntegerField()),
                ('after', models.BigIntegerField()),
                ('beneath', models.BigIntegerField(null=True)),
                ('cause', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.cause')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ledger', to='teams.team')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='PlayerEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('account', models.CharField(max_length=70)),
                ('op', models.CharField(max_length=6)),
                ('amount', models.BigIntegerField()),
                ('note', models.TextField(blank=True)),
                ('effective_at', models.DateTimeField()),
                ('before', models.BigIntegerField()),
                ('after', models.BigIntegerField()),
                ('beneath', models.BigIntegerField(null=True)),
                ('cause', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.cause')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ledger', to='teams.player')),
            ],
            options={
                'abstract': False,
                'indexes': [models.Index(fields=['owner', 'account', 'effective_at', 'id'], name='playerentry_fold'), models.Index(fields=['league', 'effective_at', 'id'], name='playerentry_news')],
            },
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.UniqueConstraint(fields=('league', 'name'), name='one_team_of_a_name'),
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.CheckConstraint(condition=models.Q(('treasury', 0), ('owed', 0), _connector='OR'), name='gold_or_debt'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.UniqueConstraint(fields=('team', 'serial'), name='one_serial'),
        ),
        migrations.AddIndex(
            model_name='teamentry',
            index=models.Index(fields=['owner', 'account', 'effective_at', 'id'], name='teamentry_fold'),
        ),
        migrations.AddIndex(
            model_name='teamentry',
            index=models.Index(fields=['league', 'effective_at', 'id'], name='teamentry_news'),
        ),
    ]
