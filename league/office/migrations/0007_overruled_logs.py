from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('office', '0006_unanswered_posts'),
    ]

    operations = [
        migrations.AlterField(
            model_name='phonelog',
            name='standing',
            field=models.CharField(choices=[('counted', 'Counted'), ('waiting', 'Waiting'), ('set aside', 'Set Aside'), ('overruled', 'Overruled')], max_length=9),
        ),
    ]
