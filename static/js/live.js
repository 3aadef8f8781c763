// Keeps the live scores fresh while the tab is in view. A lost request waits for the next turn.
const EVERY = 10_000;

setInterval(async () => {
  const board = document.querySelector("[data-refresh]");
  if (!board || document.hidden || board.querySelector(":focus-visible")) return;
  const answer = await ask(board.dataset.refresh, { redirect: "error" });
  const scores = answer?.ok ? await answer.text().catch(() => null) : null;
  if (scores !== null) board.outerHTML = scores;
  say(scores === null ? BEHIND : "");
}, EVERY);
