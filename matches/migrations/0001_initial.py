import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('core', '0001_initial'),
        ('pitches', '0001_initial'),
        ('teams', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Allowance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('cause', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.cause')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('purchase', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='allowance', to='core.cause')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Season',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('started_at', models.DateTimeField()),
                ('stored_terms', models.JSONField(default=dict)),
                ('legs', models.PositiveSmallIntegerField(default=0)),
                ('round_days', models.PositiveSmallIntegerField(default=14)),
                ('open_play', models.BooleanField(default=False)),
                ('division_names', models.JSONField(default=list)),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
            ],
            options={
                'ordering': ['started_at', 'id'],
            },
        ),
        migrations.CreateModel(
            name='Prize',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('place', models.PositiveSmallIntegerField()),
                ('cause', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.cause')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='teams.team')),
                ('season', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='prizes', to='matches.season')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Playoff',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('third_place', models.BooleanField(default=False)),
                ('first_round', models.PositiveIntegerField()),
                ('first_deadline', models.DateField(null=True)),
                ('prizes', models.JSONField(default=list)),
                ('allowed', models.JSONField(default=list)),
                ('final_ground', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='pitches.ground')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('season', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='playoff', to='matches.season')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('round', models.PositiveIntegerField(blank=True, null=True)),
                ('stage', models.CharField(choices=[('league', 'League'), ('playoff', 'Play-off'), ('friendly', 'Friendly')], default='league', max_length=8)),
                ('deadline', models.DateField(blank=True, null=True)),
                ('counts', models.BooleanField(default=True)),
                ('tie', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('revision', models.PositiveIntegerField(default=0)),
                ('pending', models.JSONField(null=True)),
                ('orders', models.JSONField(default=dict)),
                ('last_event', models.PositiveIntegerField(default=0)),
                ('status', models.CharField(choices=[('scheduled', 'Scheduled'), ('live', 'Live'), ('adjourned', 'Adjourned'), ('abandoned', 'Abandoned'), ('played', 'Played'), ('cancelled', 'Called off')], default='scheduled', max_length=9)),
                ('source', models.CharField(blank=True, max_length=7)),
                ('moved', models.BooleanField(default=False)),
                ('started_at', models.DateTimeField(null=True)),
                ('played_at', models.DateTimeField(null=True)),
                ('reported_at', models.DateTimeField(null=True)),
                ('half', models.PositiveSmallIntegerField(default=0)),
                ('home_td', models.PositiveIntegerField(default=0)),
                ('away_td', models.PositiveIntegerField(default=0)),
                ('home_cas', models.PositiveIntegerField(default=0)),
                ('away_cas', models.PositiveIntegerField(default=0)),
                ('winner', models.CharField(blank=True, max_length=4)),
                ('conceded', models.CharField(blank=True, max_length=4)),
                ('kickoffs', models.PositiveIntegerField(default=0)),
                ('aftermath_due', models.BooleanField(default=False)),
                ('no_wear', models.BooleanField(default=False)),
                ('confirmed', models.BooleanField(default=False)),
                ('disputed', models.BooleanField(default=False)),
                ('away', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='away_matches', to='teams.team')),
                ('ground', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='matches', to='pitches.ground')),
                ('home', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='home_matches', to='teams.team')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('set_ground', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='pitches.ground')),
                ('season', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='matches.season')),
            ],
            options={
                'verbose_name_plural': 'matches',
            },
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('division', models.PositiveSmallIntegerField(default=1)),
                ('struck', models.BooleanField(default=False)),
                ('replaced', models.BooleanField(default=False)),
                ('seed', models.PositiveSmallIntegerField(null=True)),
                ('seeded_at_rank', models.PositiveSmallIntegerField(null=True)),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='teams.team')),
                ('withdrawal', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='core.cause')),
                ('season', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='matches.season')),
            ],
        ),
        migrations.CreateModel(
            name='Docking',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('points', models.IntegerField()),
                ('reason', models.CharField(max_length=300)),
                ('cause', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.cause')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='teams.team')),
                ('season', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='dockings', to='matches.season')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('body', models.TextField()),
                ('cause', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='event', to='core.cause')),
                ('ground', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='pitches.ground')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='events', to='matches.match')),
            ],
            options={
                'ordering': ['number'],
                'constraints': [models.UniqueConstraint(fields=('match', 'number'), name='one_number')],
            },
        ),
        migrations.AddConstraint(
            model_name='season',
            constraint=models.UniqueConstraint(fields=('league', 'name'), name='one_season_of_a_name'),
        ),
        migrations.AddIndex(
            model_name='match',
            index=models.Index(fields=['league', 'status', 'played_at'], name='matches_by_status'),
        ),
        migrations.AddIndex(
            model_name='match',
            index=models.Index(fields=['league', 'source', 'status', 'played_at'], name='matches_by_source'),
        ),
        migrations.AddIndex(
            model_name='match',
            index=models.Index(condition=models.Q(('confirmed', False)), fields=['league', 'reported_at'], name='matches_unconfirmed'),
        ),
        migrations.AddIndex(
            model_name='match',
            index=models.Index(condition=models.Q(('disputed', True), ('aftermath_due', True), _connector='OR'), fields=['league'], name='matches_waiting'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.CheckConstraint(condition=models.Q(('home', models.F('away')), _negated=True), name='two_teams'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(fields=('season', 'team'), name='one_entry'),
        ),
    ]
