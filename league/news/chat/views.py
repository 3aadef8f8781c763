from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache

from league.core.acting import Act
from league.core.models import Role
from league.core.web.access import FORM, POST, LeagueRequest, league_view, refuse_demo_account
from league.core.web.addresses import public_address
from league.core.web.submitting import attempt, form_page, posted, submit
from league.news.chat import actions
from league.news.chat.services import service_of
from league.news.models import LONGEST_ADDRESS, Chat, ChatTopic, Fate

POSTS_SHOWN = 8


class ChatForm(forms.Form):
    address = forms.CharField(
        label=gettext_lazy("Webhook address"),
        required=False,
        max_length=LONGEST_ADDRESS,
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "url"}),
        help_text=gettext_lazy("It is a secret, and is not shown again."),
    )
    topics = forms.MultipleChoiceField(
        label=gettext_lazy("What to post"),
        required=False,
        choices=ChatTopic,
        widget=forms.CheckboxSelectMultiple,
    )


def _outbox(chat: Chat | None) -> dict[str, Any]:
    if chat is None:
        return {}
    posts = chat.posts.exclude(fate=Fate.UNTOLD).order_by("-pk")[:POSTS_SHOWN]
    return {"chat": chat, "service": service_of(chat.address), "posts": posts}


@never_cache
@league_view(Role.COMMISSIONER, FORM)
def chat_settings(request: LeagueRequest) -> HttpResponse:
    chat = Chat.objects.filter(league=request.league).first()
    form = ChatForm(posted(request), initial={"topics": chat.topics if chat else ChatTopic.values})
    if chat:
        form.fields["address"].label = _("A new webhook address")
        form.fields["address"].help_text = _("Leave it empty to keep the one that you gave.")

    def connect(act: Act) -> None:
        refuse_demo_account(request)
        address, topics = form.cleaned_data["address"], form.cleaned_data["topics"]
        actions.connect_chat(act, address, topics, public_address(request, "/").rstrip("/"))

    if submit(request, form, connect):
        messages.success(request, _("Saved. Send a test to see that it arrives."))
        return redirect("chat", request.league.slug)
    return form_page(
        request, form, _("The club’s chat"), _("Save"), "news/chat.html", **_outbox(chat)
    )


@never_cache
@league_view(Role.COMMISSIONER)
def chat_outbox(request: LeagueRequest) -> HttpResponse:
    chat = Chat.objects.filter(league=request.league).first()
    return render(request, "news/_outbox.html", _outbox(chat))


@league_view(Role.COMMISSIONER, POST)
def test_chat(request: LeagueRequest) -> HttpResponse:
    refuse_demo_account(request)
    attempt(request, actions.post_a_test, _("The test is in the outbox."))
    return redirect("chat", request.league.slug)


@league_view(Role.COMMISSIONER, POST)
def disconnect_chat(request: LeagueRequest) -> HttpResponse:
    refuse_demo_account(request)
    attempt(request, actions.disconnect_chat, _("The address is deleted, and nothing is posted."))
    return redirect("chat", request.league.slug)
