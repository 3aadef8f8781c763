
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('matches', '0008_clashes_and_substitutes'),
    ]

    operations = [
        migrations.AddField(
            model_name='match',
            name='gate_money',
            field=models.PositiveIntegerField(default=0),
        ),
    ]
