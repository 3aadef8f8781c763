import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('core', '0003_league_revision'),
        ('matches', '0009_gate_money'),
    ]

    operations = [
        migrations.AddField(
            model_name='award',
            name='cause',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='core.cause'),
        ),
        migrations.AddField(
            model_name='match',
            name='ballots',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='match',
            name='dice_switches',
            field=models.PositiveIntegerField(default=0),
        ),
    ]
