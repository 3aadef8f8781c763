
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('pitches', '0003_competitions'),
    ]

    operations = [
        migrations.AddField(
            model_name='alteration',
            name='former_climate',
            field=models.CharField(blank=True, default='', max_length=120),
        ),
        migrations.AddField(
            model_name='ground',
            name='climate',
            field=models.CharField(default='temperate', max_length=120),
        ),
    ]
