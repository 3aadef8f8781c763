from django import forms

from league.backups.package import MEGABYTE, UPLOADED_ARCHIVE
from league.core.forms import LineField
from league.core.models import NAME_LENGTH


class NewAddressForm(forms.Form):
    name = LineField(label="League name", required=False, help_text="Leave it empty to keep it.")
    slug = forms.SlugField(
        label="Address",
        max_length=NAME_LENGTH,
        required=False,
        help_text="As in /leagues/mud-bowl/. Leave it empty to keep the one that it had, "
        "unless a league here has that already.",
        widget=forms.TextInput({"autocapitalize": "none"}),
        error_messages={"invalid": "Use the letters a to z, digits and hyphens only."},
    )

    def clean_slug(self) -> str:
        return str(self.cleaned_data["slug"]).lower()


class ArchiveForm(NewAddressForm):
    file = forms.FileField(
        label="Archive",
        help_text="The .zip from the league’s Export page, "
        f"up to {(UPLOADED_ARCHIVE.most_packed or 0) // MEGABYTE} MB.",
    )
    field_order = ["file"]
