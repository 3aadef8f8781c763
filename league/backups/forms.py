from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.backups.package import MEGABYTE, UPLOADED_ARCHIVE
from league.core.forms import LineField
from league.core.models import NAME_LENGTH


class NewAddressForm(forms.Form):
    name = LineField(
        label=gettext_lazy("League name"),
        required=False,
        help_text=gettext_lazy("Leave it empty to keep the name."),
    )
    slug = forms.SlugField(
        label=gettext_lazy("Address"),
        max_length=NAME_LENGTH,
        required=False,
        help_text=gettext_lazy(
            "As in /leagues/mud-bowl/. Leave it empty to keep the one that it had, "
            "unless a league here has that already."
        ),
        widget=forms.TextInput({"autocapitalize": "none"}),
        error_messages={
            "invalid": gettext_lazy("Use the letters a to z, digits and hyphens only.")
        },
    )

    def clean_slug(self) -> str:
        return str(self.cleaned_data["slug"]).lower()


class ArchiveForm(NewAddressForm):
    file = forms.FileField(label=gettext_lazy("Archive"))
    field_order = ["file"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        hint = _("The .zip from the league’s Export page, up to %(most)s MB.")
        most = (UPLOADED_ARCHIVE.most_packed or 0) // MEGABYTE
        self.fields["file"].help_text = hint % {"most": most}
