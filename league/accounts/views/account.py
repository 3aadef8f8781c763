"""A person's own account."""

from typing import cast

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from league.accounts.actions import accounts
from league.accounts.forms.accounts import ChangePasswordForm, NameForm
from league.core.models import User
from league.core.web.access import FORM, refuse_demo_account
from league.core.web.submitting import form_page, posted


@require_http_methods(FORM)
@login_required
def account(request: HttpRequest) -> HttpResponse:
    person = cast(User, request.user)
    if request.method == "POST":
        refuse_demo_account(request)
    form = NameForm(posted(request), initial={"name": str(person)})
    if form.is_valid():
        accounts.rename(person, form.cleaned_data["name"])
        messages.success(request, _("Your name is saved."))
        return redirect("account")
    memberships = person.memberships.select_related("league").order_by("league__name__alphabetical")
    return form_page(
        request,
        form,
        _("Your account"),
        _("Save"),
        "accounts/account.html",
        memberships=memberships,
    )


@require_http_methods(FORM)
@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    refuse_demo_account(request)
    form = ChangePasswordForm(request, posted(request), cast(User, request.user))
    if form.is_valid():
        accounts.store_password(form.person, timezone.now())
        update_session_auth_hash(request, form.person)
        messages.success(
            request, _("Your password is changed, and your other devices are signed out.")
        )
        return redirect("account")
    return form_page(
        request, form, _("Change your password"), _("Change the password"), back=reverse("account")
    )
