// Small comforts for every page. Each page works without them.

// <button data-copy="ID"> copies the text of that field.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // Over plain HTTP, as on a pub's network, there is no clipboard API.
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) button.textContent = "Copied";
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
    working.replaceChildren(`Working, for ${seconds} seconds.`, document.createElement("progress"));
    document.body.append(working);
  }, 1000);
});
addEventListener("pagehide", stopWorking);
// The browser's Stop button.
globalThis.navigation?.addEventListener("navigateerror", stopWorking);

// A form that found the server busy goes again by itself.
const retry = document.querySelector("[data-retry]");
if (retry) setTimeout(() => retry.click(), 1000 * retry.dataset.retry);
