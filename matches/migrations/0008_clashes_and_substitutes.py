import django.db.models.deletion
from django.db import migrations, models


def name_substitutes(apps, schema_editor):
    """Release 1.1.0 kept the substitute only in the words of the withdrawal."""
    entries = apps.get_model("matches", "Entry").objects.using(schema_editor.connection.alias)
    for entry in entries.filter(replaced=True).exclude(withdrawal=None):
        for other in entries.filter(season=entry.season_id):
            if entry.withdrawal.words.endswith(f", and {other.team.name} take over their fixtures"):
                entries.filter(pk=entry.pk).update(substitute=other.team_id)

class Migration(migrations.Migration):

    dependencies = [
        ('core', '0003_league_revision'),
        ('matches', '0007_people'),
        ('teams', '0006_mistake_rolls'),
    ]

    operations = [
        migrations.AddField(
            model_name='entry',
            name='substitute',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='teams.team'),
        ),
        migrations.CreateModel(
            name='Clash',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=40)),
                ('words', models.TextField()),
                ('accepted', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='core.cause')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='clashes', to='matches.match')),
            ],
            options={
                'verbose_name_plural': 'clashes',
                'constraints': [models.UniqueConstraint(fields=('match', 'key'), name='one_clash')],
            },
        ),
        migrations.RunPython(name_substitutes, migrations.RunPython.noop),
    ]
