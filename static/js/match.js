// The match page: polling, the sheet that forms open in, and sending so that nothing is lost.

const byId = (id) => document.getElementById(id);
const [live, sheet, sheetBody, wire] = ["live", "sheet", "sheet-body", "wire"].map(byId);
const POLL_MS = 1500;
const RESTING_POLL_MS = 5000;
const SLOW_MS = 1200;
const TIMEOUT_MS = 8000;
const RETRY_MS = [1000, 2000, 4000];
const UNSENT = `unsent:${location.pathname}`;

// Private browsing can forbid storage. The page then remembers until it is closed.
const memory = new Map();
const stored = {
  get(name) {
    try { return localStorage.getItem(name); } catch { return memory.get(name); }
  },
  set(name, value) {
    memory.set(name, value);
    try { value ? localStorage.setItem(name, value) : localStorage.removeItem(name); } catch {}
  },
};

function say(words) {
  wire.textContent = words;
  wire.hidden = !words;
  // An open dialog covers everything that is not inside it.
  (sheet.open ? sheet : live.parentElement.parentElement).prepend(wire);
}

// Resolves with the reply, whose status is 0 if none came.
function request(source, verb, path, values, target) {
  return new Promise((resolve) => {
    source.addEventListener("htmx:afterRequest", ({ detail }) => resolve(detail.xhr), { once: true });
    htmx.ajax(verb, path, { source, values, target }).catch(() => {});
  });
}
document.addEventListener("htmx:configRequest", ({ detail }) => { detail.timeout = TIMEOUT_MS; });

// A new sign-in changes the token.
function useLatestToken(values) {
  const token = document.cookie.match(/\bcsrftoken=([^;]+)/);
  if (token) values.set("csrfmiddlewaretoken", token[1]);
}

// Sending. An entry stays in storage until the server has answered it, so a reload sends it
// again. It keeps its key, which is why the server applies it only once.

let sending = false;

async function send(entry) {
  sending = true;
  stored.set(UNSENT, JSON.stringify(entry));
  document.body.classList.add("sending");
  htmx.trigger(byId("poller"), "htmx:abort");
  const slow = setTimeout(() => say("Not saved yet. Sending…"), SLOW_MS);
  let reply;
  for (let tries = 0; ; tries += 1) {
    const values = new FormData();
    for (const [name, value] of entry.fields) values.append(name, value);
    values.set("have", byId("now").dataset.have);
    useLatestToken(values);
    // After a reload, the form that a refusal would go back to is gone.
    if (!byId("form-notice")) values.delete("keep");
    reply = await request(byId("sender"), "POST", entry.action, values, live);
    // A fault in the server is shown after a few tries. A lost connection is tried for ever.
    const givenUp = reply.status === 500 && tries >= RETRY_MS.length;
    if (givenUp || (reply.status > 0 && reply.status < 500)) break;
    clearTimeout(slow);
    say("Not saved yet: no answer from the server. Trying again…");
    await new Promise((wake) => setTimeout(wake, RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]));
  }
  clearTimeout(slow);
  // Signed out: it is sent when the coach is back.
  if (reply.getResponseHeader("HX-Redirect")) return;
  stored.set(UNSENT, "");
  sending = false;
  document.body.classList.remove("sending");
  if (!reply.getResponseHeader("HX-Retarget")) {
    sheet.close();
    byId("next")?.focus({ preventScroll: true });
    live.scrollIntoView();
  } else if (reply.getResponseHeader("HX-Retarget") === "#trouble") {
    sheet.close();
  } else {
    byId("form-notice")?.scrollIntoView({ block: "nearest" });
  }
  say(reply.status === 500 ? "Not saved. Please enter it again." : "");
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!live.contains(form) && !sheet.contains(form)) return;
  event.preventDefault();
  if (sending) return;
  const data = new FormData(form);
  if (event.submitter?.name) data.append(event.submitter.name, event.submitter.value);
  if (stored.get("real-dice")) data.set("typed", "1");
  const action = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  send({ action, fields: [...data] });
});

// Polling

let polling = false;
let missedPolls = 0;
let lastPoll = 0;

async function poll() {
  if (polling || sending || document.hidden) return;
  polling = true;
  lastPoll = Date.now();
  const { revision, have } = byId("now").dataset;
  const reply = await request(byId("poller"), "GET", live.dataset.poll, { revision, have }, live);
  polling = false;
  if (sending) return;
  const wasOffline = missedPolls > 1;
  missedPolls = reply.status ? 0 : missedPolls + 1;
  if (missedPolls > 1) say("No connection. This page may be behind.");
  else if (wasOffline) say("");
}

setInterval(() => {
  const resting = byId("now").dataset.status === "played" && !live.querySelector(".bar");
  if (!resting || Date.now() - lastPoll >= RESTING_POLL_MS) poll();
}, POLL_MS);
document.addEventListener("visibilitychange", poll);
addEventListener("online", poll);

// The sheet

document.addEventListener("click", async (event) => {
  const { target } = event;
  if (target === sheet || target.closest("[data-close]")) sheet.close();
  const link = target.closest("a[data-sheet]");
  if (link) {
    event.preventDefault();
    if (sending) return;
    const reply = await request(sheetBody, "GET", link.href, {}, sheetBody);
    if (!reply.status) say("No connection, so that did not open. Try again.");
    else if (!sending && missedPolls < 2) say("");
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

function showDiceChoice() {
  for (const box of document.querySelectorAll(".real-dice input")) box.checked = !!stored.get("real-dice");
}

document.addEventListener("change", ({ target }) => {
  if (target.name !== "typed") return;
  stored.set("real-dice", target.checked ? "1" : "");
  showDiceChoice();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  showDiceChoice();
  if (target === sheetBody) {
    if (!sheet.open) sheet.showModal();
    sheet.scrollTop = 0;
    sheet.querySelector("[data-close]").focus();
  } else if (target === live) {
    const [latest, question] = [byId("latest"), live.querySelector(".bar legend")];
    const words = [...(latest?.querySelectorAll("h2, p") ?? []), question];
    byId("announcer").textContent = words.map((part) => part?.textContent ?? "").join(" ");
  }
});

showDiceChoice();
const unsent = stored.get(UNSENT);
if (unsent) send(JSON.parse(unsent));
