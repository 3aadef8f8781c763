from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.password_validation import validate_password
from django.core.validators import RegexValidator
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.accounts import throttle
from league.accounts.actions.accounts import USERNAME_TAKEN
from league.core.forms import LineField
from league.core.models import User

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

USERNAME_LENGTH = 60
PASSWORD_LENGTH = 200
THROTTLED = "throttled"


class PasswordField(forms.CharField):
    def __init__(
        self, label: "StrOrPromise", autocomplete: str, help_text: "StrOrPromise" = ""
    ) -> None:
        widget = forms.PasswordInput({"autocomplete": autocomplete})
        super().__init__(
            label=label, help_text=help_text, max_length=PASSWORD_LENGTH, strip=False, widget=widget
        )


def _name_field() -> LineField:
    return LineField(
        label=gettext_lazy("Your name"), help_text=gettext_lazy("What the league sees.")
    )


def _checked(request: HttpRequest, username: str, password: str) -> User | None:
    """The account that this password opens. Every guess at a password comes through here."""
    if not throttle.admit(request, username, timezone.now()):
        raise forms.ValidationError(
            _(
                "Too many wrong passwords. Wait five minutes, or ask your commissioner for a link "
                "that resets yours."
            ),
            THROTTLED,
        )
    person = authenticate(request, username=username, password=password)
    if person:
        throttle.forgive(request, username)
    return person


class SignInForm(forms.Form):
    username = UsernameField(label=gettext_lazy("Username"), max_length=USERNAME_LENGTH)
    password = PasswordField(gettext_lazy("Password"), "current-password")

    person: User

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data)
        self.request = request

    def clean(self) -> None:
        if self.errors:
            return
        # Phones capitalise the first letter.
        typed = self.cleaned_data["username"]
        username = typed if User.objects.filter(username=typed).exists() else typed.lower()
        person = _checked(self.request, username, self.cleaned_data["password"])
        if person is None:
            raise forms.ValidationError(_("That username and password do not match."))
        self.person = person


class NewPasswordForm(forms.Form):
    """Once valid, `person` has the new password, unsaved: hashing is too slow for inside a lock."""

    password = PasswordField(
        gettext_lazy("New password"),
        "new-password",
        gettext_lazy("At least 8 characters. A few unrelated words make a good password."),
    )
    again = PasswordField(gettext_lazy("The same password again"), "new-password")

    def __init__(self, data: Any, person: User) -> None:
        super().__init__(data)
        self.person = person

    def clean(self) -> None:
        password, again = map(self.cleaned_data.get, ("password", "again"))
        if password and again and password != again:
            self.add_error("again", _("The two passwords differ."))
        elif password:
            try:
                validate_password(password, self.person)
            except forms.ValidationError as weak:
                self.add_error("password", weak)
        if not self.errors:
            self.person.set_password(password)


class ChangePasswordForm(NewPasswordForm):
    current = PasswordField(gettext_lazy("Your current password"), "current-password")
    field_order = ["current"]

    def __init__(self, request: HttpRequest, data: Any, person: User) -> None:
        super().__init__(data, person)
        self.request = request

    def clean_current(self) -> None:
        if not _checked(self.request, self.person.username, self.cleaned_data["current"]):
            raise forms.ValidationError(_("That is not your current password."))


class NewAccountForm(NewPasswordForm):
    name = _name_field()
    username = UsernameField(
        label=gettext_lazy("Username"),
        max_length=USERNAME_LENGTH,
        help_text=gettext_lazy("What you sign in with. No e-mail address is needed."),
        validators=[
            RegexValidator(r"^[\w.@+-]+\Z", gettext_lazy("Use letters, digits and . @ + - _ only."))
        ],
    )
    field_order = ["name", "username"]

    def __init__(self, data: Any) -> None:
        super().__init__(data, User())
        self.fields["password"].label = _("Password")

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"].lower()
        if User.objects.filter(username__iexact=username).exists():
            raise forms.ValidationError(_(USERNAME_TAKEN))
        return username

    def clean(self) -> None:
        self.person.name = self.cleaned_data.get("name", "")
        self.person.username = self.cleaned_data.get("username", "")
        super().clean()


class NameForm(forms.Form):
    name = _name_field()
