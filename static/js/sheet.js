// The sheet that the match page's forms open in.

const byId = (id) => document.getElementById(id);
const [live, sheet, sheetBody] = ["live", "sheet", "sheet-body"].map(byId);
// The link that opened it.
let sheetLink;

document.addEventListener("click", async (event) => {
  const { target } = event;
  if (target === sheet || target.closest("[data-close]")) sheet.close();
  const link = target.closest("a[data-sheet]");
  if (link) {
    event.preventDefault();
    if (sending) return;
    sheetLink = link;
    const answer = await request(sheetBody, "GET", link.href, {}, sheetBody);
    if (!sending) say(answer ? "" : gettext("No connection, so that did not open. Try again."));
  }
  // A tap brings the next part of the form into view. An arrow key, which also clicks, does not.
  const then = target.closest("label")?.querySelector("[data-then]")?.dataset.then;
  if (then && event.detail) setTimeout(() => sheet.querySelector(then)?.scrollIntoView());
});

sheet.addEventListener("close", () => {
  if (sheet.open) return;
  sheetBody.replaceChildren();
  say(wire.textContent);
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== sheetBody) return;
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
  sheet.querySelector("[data-close]").focus();
});
