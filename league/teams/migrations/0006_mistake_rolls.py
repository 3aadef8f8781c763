
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('core', '0003_league_revision'),
        ('teams', '0005_indexes'),
    ]

    operations = [
        migrations.CreateModel(
            name='MistakeRoll',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('stake', models.PositiveBigIntegerField()),
                ('dice', models.JSONField(default=list)),
                ('cause', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='mistake_roll', to='core.cause')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='core.league')),
            ],
            options={
                'abstract': False,
            },
        ),
    ]
