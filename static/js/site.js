// Small comforts for every page. Each page works without them.

// <button data-copy="ID"> copies the text of that field.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // Over plain HTTP, as on a pub's network, there is no clipboard API.
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) button.textContent = gettext("Copied");
});

// A form that makes an account is sent once: the reply to a second tap would not sign them in.
for (const form of document.querySelectorAll("form:has([autocomplete=new-password])")) {
  let sent = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sent < 5000) event.preventDefault();
    else sent = event.timeStamp;
  });
}

for (const select of document.querySelectorAll("[data-local-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}

// A refused form may have its first fault far down the page.
const fault = document.querySelector("form .field .error");
if (fault && fault.getBoundingClientRect().bottom > innerHeight) fault.scrollIntoView({ block: "center" });

// A form that is slow to be answered says that it is being worked on.
const working = Object.assign(document.createElement("p"), { className: "notice wire working" });
let workingTimer;

function stopWorking() {
  clearInterval(workingTimer);
  working.remove();
}

addEventListener("submit", ({ target, defaultPrevented }) => {
  if (defaultPrevented || target.getAttribute("method") !== "post") return;
  stopWorking();
  let seconds = 0;
  workingTimer = setInterval(() => {
    seconds += 1;
    if (seconds < 2) return;
    const words = ngettext("Working, for %(count)s second.", "Working, for %(count)s seconds.", seconds);
    working.replaceChildren(interpolate(words, { count: seconds }, true), document.createElement("progress"));
    document.body.append(working);
  }, 1000);
});
addEventListener("pagehide", stopWorking);
// The browser's Stop button.
globalThis.navigation?.addEventListener("navigateerror", stopWorking);

// A form that found the server busy goes again by itself.
const retry = document.querySelector("[data-retry]");
if (retry) setTimeout(() => retry.click(), 1000 * retry.dataset.retry);

// A skill's reminder is its title, which a phone cannot hover over.
const tip = Object.assign(document.createElement("p"), { className: "tip" });
tip.setAttribute("role", "status");

function showTip(event) {
  const skill = event.target.closest?.("[data-skill]");
  tip.remove();
  if (!skill) return;
  // Inside a label, the tap would also tick its box.
  event.preventDefault();
  (skill.closest("dialog") ?? document.querySelector("main")).append(tip);
  tip.replaceChildren(Object.assign(document.createElement("b"), { textContent: skill.dataset.skill }), skill.title);
}

document.addEventListener("click", showTip);
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" || event.key === " ") showTip(event);
  else tip.remove();
});

// <details class="fold"> is shut only on a phone. It opens for a link into it, and for printing.
function unfold(folds) {
  for (const fold of folds) if (fold) fold.open = true;
}

const unfoldAll = () => unfold(document.querySelectorAll(".fold"));

function unfoldTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.closest(".fold:not([open])")) {
    unfold([target.closest(".fold")]);
    target.scrollIntoView();
  }
}

if (matchMedia("(min-width: 56rem)").matches) unfoldAll();
addEventListener("beforeprint", unfoldAll);
addEventListener("hashchange", unfoldTarget);
unfoldTarget();
