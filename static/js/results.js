// A browser cannot point at a wrong figure in a part that is folded away.
document.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);

// The ground follows the day of play.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const unchecked = gettext("No connection, so the ground may not be that day's. Check it before you send.");
  say(answerOf(detail.xhr) ? "" : unchecked);
});
