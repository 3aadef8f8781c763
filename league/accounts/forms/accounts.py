from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.password_validation import validate_password
from django.core.validators import RegexValidator
from django.http import HttpRequest
from django.utils import timezone

from league.accounts import throttle
from league.accounts.actions.accounts import USERNAME_TAKEN
from league.core.forms import LineField
from league.core.models import User

USERNAME_LENGTH = 60
PASSWORD_LENGTH = 200
THROTTLED = "throttled"


class PasswordField(forms.CharField):
    def __init__(self, label: str, autocomplete: str, help_text: str = "") -> None:
        widget = forms.PasswordInput({"autocomplete": autocomplete})
        super().__init__(
            label=label, help_text=help_text, max_length=PASSWORD_LENGTH, strip=False, widget=widget
        )


def _name_field() -> LineField:
    return LineField(label="Your name", help_text="What the league sees.")


def _checked(request: HttpRequest, username: str, password: str) -> User | None:
    """The account that this password opens. Every guess at a password comes through here."""
    if not throttle.admit(request, username, timezone.now()):
        raise forms.ValidationError(
            "Too many wrong passwords. Wait five minutes, or ask your commissioner for a link "
            "that resets yours.",
            THROTTLED,
        )
    person = authenticate(request, username=username, password=password)
    if person:
        throttle.forgive(request, username)
    return person


class SignInForm(forms.Form):
    username = UsernameField(max_length=USERNAME_LENGTH)
    password = PasswordField("Password", "current-password")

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
            raise forms.ValidationError("That username and password do not match.")
        self.person = person


class NewPasswordForm(forms.Form):
    """Once valid, `person` has the new password, unsaved: hashing is too slow for inside a lock."""

    password = PasswordField(
        "New password", "new-password", "At least 8 characters. A few odd words make a good one."
    )
    again = PasswordField("The same password again", "new-password")

    def __init__(self, data: Any, person: User) -> None:
        super().__init__(data)
        self.person = person

    def clean(self) -> None:
        password, again = map(self.cleaned_data.get, ("password", "again"))
        if password and again and password != again:
            self.add_error("again", "The two passwords differ.")
        elif password:
            try:
                validate_password(password, self.person)
            except forms.ValidationError as weak:
                self.add_error("password", weak)
        if not self.errors:
            self.person.set_password(password)


class ChangePasswordForm(NewPasswordForm):
    current = PasswordField("Your present password", "current-password")
    field_order = ["current"]

    def __init__(self, request: HttpRequest, data: Any, person: User) -> None:
        super().__init__(data, person)
        self.request = request

    def clean_current(self) -> None:
        if not _checked(self.request, self.person.username, self.cleaned_data["current"]):
            raise forms.ValidationError("That is not your present password.")


class NewAccountForm(NewPasswordForm):
    name = _name_field()
    username = UsernameField(
        max_length=USERNAME_LENGTH,
        help_text="What you sign in with. No e-mail address is needed.",
        validators=[RegexValidator(r"^[\w.@+-]+\Z", "Use letters, digits and . @ + - _ only.")],
    )
    field_order = ["name", "username"]

    def __init__(self, data: Any) -> None:
        super().__init__(data, User())
        self.fields["password"].label = "Password"

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"].lower()
        if User.objects.filter(username__iexact=username).exists():
            raise forms.ValidationError(USERNAME_TAKEN)
        return username

    def clean(self) -> None:
        self.person.name = self.cleaned_data.get("name", "")
        self.person.username = self.cleaned_data.get("username", "")
        super().clean()


class NameForm(forms.Form):
    name = _name_field()
