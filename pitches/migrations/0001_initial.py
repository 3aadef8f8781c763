import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('core', '0001_initial'),
        ('teams', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Ground',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=80)),
                ('roof', models.CharField(choices=[('open', 'Open air'), ('dome', 'Dome'), ('indoor', 'Indoor')], default='open', max_length=6)),
                ('dry', models.PositiveSmallIntegerField(default=0)),
                ('wet', models.PositiveSmallIntegerField(default=0)),
                ('icy', models.PositiveSmallIntegerField(default=0)),
                ('cut', models.PositiveSmallIntegerField(default=0)),
                ('lent', models.JSONField(default=list)),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('left_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='teams.team')),
                ('playing', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='core.cause')),
                ('team', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='ground', to='teams.team')),
            ],
            options={
                'ordering': ['name'],
            },
        ),
        migrations.CreateModel(
            name='Alteration',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('cause', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.cause')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('ground', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='alterations', to='pitches.ground')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='PitchEntry',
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
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ledger', to='pitches.ground')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.AddConstraint(
            model_name='ground',
            constraint=models.UniqueConstraint(fields=('league', 'name'), name='one_ground_of_a_name'),
        ),
        migrations.AddConstraint(
            model_name='ground',
            constraint=models.CheckConstraint(condition=models.Q(('dry__lte', 20)), name='dry_in_range'),
        ),
        migrations.AddConstraint(
            model_name='ground',
            constraint=models.CheckConstraint(condition=models.Q(('wet__lte', 20)), name='wet_in_range'),
        ),
        migrations.AddConstraint(
            model_name='ground',
            constraint=models.CheckConstraint(condition=models.Q(('icy__lte', 20)), name='icy_in_range'),
        ),
        migrations.AddConstraint(
            model_name='ground',
            constraint=models.CheckConstraint(condition=models.Q(('cut__lte', 20)), name='cut_in_range'),
        ),
        migrations.AddIndex(
            model_name='pitchentry',
            index=models.Index(fields=['owner', 'account', 'effective_at', 'id'], name='pitchentry_fold'),
        ),
        migrations.AddIndex(
            model_name='pitchentry',
            index=models.Index(fields=['league', 'effective_at', 'id'], name='pitchentry_news'),
        ),
        migrations.AddIndex(
            model_name='pitchentry',
            index=models.Index(fields=['owner', 'effective_at', 'id'], name='pitchentry_history'),
        ),
    ]
