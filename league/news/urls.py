from django.urls import path

from league.news import views
from league.news.chat import views as chat

urlpatterns = [
    path("announcements/", views.noticeboard, name="noticeboard"),
    path("announcements/new/", views.announce, name="announce"),
    path(
        "announcements/<int:announcement_id>/remove/",
        views.remove_announcement,
        name="remove_announcement",
    ),
    path("chat/", chat.chat_settings, name="chat"),
    path("chat/outbox/", chat.chat_outbox, name="chat_outbox"),
    path("chat/test/", chat.test_chat, name="test_chat"),
    path("chat/disconnect/", chat.disconnect_chat, name="disconnect_chat"),
]
