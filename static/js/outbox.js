// Sending a match's entries so that none is lost. An entry is {id, name, action, fields}. It stays
// in storage until it is saved or the coach drops it, and keeps its key, so it is applied only once.
// One is on its way at a time. One that the server did not take has a `why`, and waits on screen.

const UNSENT = `unsent:${location.pathname}`;
const SLOW_MS = 1200;
const SLOW_WORDS = "onPhone" in document.documentElement.dataset
  ? gettext("Waiting for the rules on this phone…")
  : gettext("Sending…");
const [sender, unsaved] = ["sender", "unsaved"].map(byId);
let sending = false;

// Release 1.0.0 kept a single entry, with no list and no name.
const entries = () => [JSON.parse(stored.get(UNSENT) || "[]")].flat()
  .map((each) => ({ id: "", name: gettext("Your last entry"), ...each }));

// Puts `entry` in the place of the one with this id. With no entry, that one is dropped.
function store(id, ...entry) {
  const all = [...entries().filter((each) => each.id !== id), ...entry];
  stored.set(UNSENT, all.length ? JSON.stringify(all) : "");
  showUnsaved();
}

function showUnsaved() {
  unsaved.replaceChildren(...entries().filter((each) => each.why).map((entry) => {
    const card = byId("unsaved-entry").content.firstElementChild.cloneNode(true);
    card.dataset.entry = entry.id;
    card.querySelector("[data-name]").textContent = entry.name;
    card.querySelector("[data-why]").textContent = entry.why;
    card.querySelector("[data-add]").hidden = Boolean(entry.hopeless);
    return card;
  }));
}

// An entry is called by the words that were tapped to make it.
function nameOf(form, button) {
  const ticked = [...form.querySelectorAll(":checked")].filter((each) => each.value);
  const parts = [
    sheet.contains(form) ? sheetLink : form.querySelector(".bar > fieldset > legend"),
    button?.closest("li")?.querySelector("b"),
    ...ticked.map((each) => each.labels?.[0]),
    button,
  ];
  const words = (part) => (part.getAttribute("aria-label") ?? part.innerText).trim().replace(/\s+/g, " ");
  return parts.filter(Boolean).map(words).join(" · ");
}

// The form that the coach is still looking at, which is where a quick refusal belongs.
let watchedForm;
const goesToForm = (answer) => answer.getResponseHeader("HX-Retarget") === "#form-notice";

sender.addEventListener("htmx:beforeOnLoad", (event) => {
  if (goesToForm(event.detail.xhr) && !watchedForm?.isConnected) event.preventDefault();
});

async function deliver({ name, action, fields }) {
  const waits = (words) => {
    watchedForm = null;
    const notSaved = interpolate(gettext("Not saved yet: %(entry)s."), { entry: name }, true);
    say(`${notSaved} ${words}`);
  };
  const slow = setTimeout(waits, SLOW_MS, SLOW_WORDS);
  for (let tries = 0, faults = 0; ; tries += 1) {
    const values = formOf(fields);
    values.set("have", byId("now").dataset.have);
    const answer = await request(sender, "POST", action, values, live);
    clearTimeout(slow);
    // A fault in the server is given up after a few tries. No answer, or an outage, never is.
    if (answer?.status === 500) faults += 1;
    if (answer?.status < 500 || faults > RETRY_MS.length) return answer;
    if (answer?.getResponseHeader("Turfwar-Busy")) waits(gettext("The server is busy. Trying again…"));
    else waits(gettext("No answer from the server. Trying again…"));
    await pause(tries);
  }
}

function refusalOf(answer) {
  if (answer.getResponseHeader("HX-Retarget") !== "#trouble") {
    return JSON.parse(answer.getResponseHeader("Turfwar-Unsaved"));
  }
  const why = trouble.querySelector("[data-words]").textContent;
  trouble.replaceChildren();
  return { why };
}

async function send({ id, name, action, fields }, form) {
  const entry = { id, name, action, fields };
  [sending, watchedForm] = [true, form];
  document.body.classList.add("sending");
  store(id, entry);
  htmx.trigger(byId("poller"), "htmx:abort");
  const answer = await deliver(entry);
  // Signed out: it is sent when the coach is back.
  if (answer.getResponseHeader("HX-Redirect")) return;
  const inForm = goesToForm(answer) && watchedForm?.isConnected;
  const refusal = !inForm && refusalOf(answer);
  if (refusal) store(id, { ...entry, ...refusal });
  else store(id);
  sending = false;
  document.body.classList.remove("sending");
  say("");
  if (inForm) {
    byId("form-notice").scrollIntoView({ block: "nearest" });
  } else if (answer.status === 409) {
    // The sheet asks about it. Closed with no choice, it leaves the entry waiting.
    sheet.querySelector("form").dataset.entry = id;
    unsaved.scrollIntoView();
  } else {
    sheet.close();
    byId("next")?.focus({ preventScroll: true });
    (unsaved.firstChild ? unsaved : live).scrollIntoView();
  }
  sendWhatWaits();
}

// What was on its way when the page was left.
function sendWhatWaits() {
  const entry = entries().find((each) => !each.why);
  if (entry) send(entry);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!live.contains(form) && !sheet.contains(form)) return;
  event.preventDefault();
  if (sending) return;
  const data = new FormData(form);
  if (button?.name) data.append(button.name, button.value);
  if (!data.has("entry")) data.set("entry", nameOf(form, button));
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const id = form.dataset.entry ?? `${data.get("key")} ${action} ${data.get("entry")}`;
  send({ id, name: data.get("entry"), action, fields: [...data] }, form);
});

document.addEventListener("click", ({ target }) => {
  const entry = entries().find((each) => each.id === target.closest("[data-entry]")?.dataset.entry);
  if (!entry || sending) return;
  if (target.closest("[data-drop]")) store(entry.id);
  else if (target.closest("[data-add]")) send(entry);
});

// Another tab of the same match.
addEventListener("storage", showUnsaved);
showUnsaved();
sendWhatWaits();
