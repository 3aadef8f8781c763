// For every page that talks to the server as it stands: what counts as an answer, and saying so
// when there is none. A proxy's 502 or a wifi portal's 200 lacks our header, and is no answer.

const OURS = "Turfwar";
const TIMEOUT_MS = 8000;
const RETRY_MS = [1000, 2000, 4000];
const BEHIND = gettext("No connection. This page may be out of date.");

const answerOf = (xhr) => (xhr.getResponseHeader(OURS) ? xhr : null);

document.addEventListener("htmx:configRequest", ({ detail }) => { detail.timeout = TIMEOUT_MS; });
document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (!answerOf(event.detail.xhr)) event.preventDefault();
});

// An error from an earlier request goes as soon as one succeeds, or at a tap.
const trouble = document.getElementById("trouble");
trouble.addEventListener("click", () => trouble.replaceChildren());
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const poll = detail.requestConfig?.verb === "get";
  const passing = trouble.querySelector("[data-passing]");
  if (answerOf(detail.xhr)?.status < 400 && (passing || !poll)) trouble.replaceChildren();
});

// Through htmx, which swaps the answer in. Resolves with it, or with null.
function request(source, verb, path, values, target) {
  return new Promise((resolve) => {
    source.addEventListener("htmx:afterRequest", ({ detail }) => resolve(answerOf(detail.xhr)), { once: true });
    htmx.ajax(verb, path, { source, values, target }).catch(() => {});
  });
}

// `fetch`, but null for no answer.
async function ask(path, options) {
  const reply = await fetch(path, options).catch(() => null);
  return reply?.headers.has(OURS) ? reply : null;
}

// Longer after each failed try, and over as soon as the network is back.
function pause(tries) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve();
    };
    const timer = setTimeout(wake, RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]);
    addEventListener("online", wake);
  });
}

// A new sign-in changes the token.
function useLatestToken(values) {
  const token = document.cookie.match(/\bcsrftoken=([^;]+)/);
  if (token) values.set("csrfmiddlewaretoken", token[1]);
}

// Kept fields as a form to send.
function formOf(fields) {
  const values = new FormData();
  for (const [name, value] of fields) values.append(name, value);
  useLatestToken(values);
  return values;
}

// Storage can be forbidden or full. The page then remembers until it is closed.
const memory = new Map();
const stored = {
  get(name) {
    try { return memory.get(name) ?? localStorage.getItem(name); } catch { return null; }
  },
  set(name, value) {
    try { value ? localStorage.setItem(name, value) : localStorage.removeItem(name); } catch { memory.set(name, value); }
  },
};

const wire = Object.assign(document.createElement("p"), { id: "wire", className: "notice wire" });
wire.setAttribute("role", "status");

function say(words) {
  if (wire.textContent !== words) wire.textContent = words;
  wire.hidden = !words;
  // An open dialog covers everything that is not inside it.
  const home = document.querySelector("dialog[open]") ?? document.getElementById("main");
  if (wire.parentElement !== home) home.append(wire);
}

say("");
