// The team builder's draft is the server's. Picks that it has not had yet are kept on the phone.

const DRAFT = `draft:${location.pathname}`;
const picks = () => JSON.stringify([...new FormData(builder)]);
const isSaved = (answer) => answer?.status < 500;
let picksSent;
let failedSaves = 0;
let buyButton;

function sayNotSaved() {
  say(gettext("Not saved yet: no answer from the server. Your picks are kept on this phone. Trying again…"));
}

// A reply may redraw a field that has been typed in since its request left.
const typedSince = new Map();

builder.addEventListener("input", ({ target }) => {
  stored.set(DRAFT, picks());
  typedSince.set(target.name, target);
});

document.addEventListener("htmx:oobAfterSwap", () => {
  for (const [name, old] of typedSince) {
    const field = builder.elements[name];
    if (old.isConnected || !field) continue;
    field.value = old.value;
    if (old.type === "text") field.setSelectionRange(old.selectionStart, old.selectionEnd);
    stored.set(DRAFT, picks());
  }
});

// After a refusal a reload would send that form again, over the picks that were made since.
history.replaceState(null, "", location.href);

builder.addEventListener("htmx:configRequest", ({ detail }) => {
  picksSent = stored.get(DRAFT);
  typedSince.clear();
  // htmx adds the button that has the focus, and a save must never buy.
  if (detail.elt === builder) detail.formData.delete("do");
});

builder.addEventListener("htmx:afterRequest", async ({ detail }) => {
  if (isSaved(answerOf(detail.xhr))) {
    if (stored.get(DRAFT) === picksSent) stored.set(DRAFT, "");
    failedSaves = 0;
    say("");
    return buyButton?.click();
  }
  buyButton = null;
  sayNotSaved();
  const tries = failedSaves++;
  await pause(tries);
  // Only the latest failure tries again.
  if (failedSaves === tries + 1) htmx.trigger(builder, "retry");
});

// Buying leaves the page, so it waits until the server has the picks.
builder.addEventListener("submit", (event) => {
  if (!stored.get(DRAFT) && !failedSaves) return;
  event.preventDefault();
  buyButton = event.submitter;
});

// After a reload the server takes the kept picks, and draws the page for them.
async function restoreDraft(kept) {
  const save = () => ask(location.pathname, { method: "POST", body: formOf(JSON.parse(kept)) });
  for (let tries = 0; !isSaved(await save()); tries += 1) {
    sayNotSaved();
    await pause(tries);
  }
  // Anything that has been picked meanwhile is newer.
  if (stored.get(DRAFT) !== kept) return;
  stored.set(DRAFT, "");
  location.replace(location.pathname);
}

if (stored.get(DRAFT)) restoreDraft(stored.get(DRAFT));
