
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('office', '0005_phone_logs'),
    ]

    operations = [
        migrations.AlterField(
            model_name='post',
            name='fate',
            field=models.CharField(choices=[('waiting', 'Waiting'), ('sent', 'Sent'), ('failed', 'Not sent'), ('unsure', 'Sent, with no answer'), ('untold', 'Untold')], default='waiting', max_length=7),
        ),
    ]
