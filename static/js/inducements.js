// The form before the start: its steppers, and sharing it with the other phone.
// The totals come from the server, which works them out as the start will.

const SHARE_MS = 200;
// For so long after a tap, the form is not redrawn under the coach's thumb.
const IN_HAND_MS = 3000;
const startForm = () => document.getElementById("start");

// The server takes only the fields named in `touched` from this phone, and keeps the others.
const unshared = new Map();
let sharing;
let [touchedAt, sharedAt] = [0, 0];

const markTouched = () => { startForm().elements.touched.value = JSON.stringify([...unshared.keys()]); };

async function share() {
  const form = startForm();
  if (!form) return unshared.clear();
  const body = new FormData(form);
  useLatestToken(body);
  const reply = await ask(form.dataset.share, { method: "POST", body });
  if (!reply || reply.status >= 500) return shareSoon(2000);
  // What was refused stays this phone's, and goes with its start.
  if (reply.status !== 204) return;
  for (const [name, value] of unshared) if (body.get(name) === value) unshared.delete(name);
  if (startForm()) markTouched();
  sharedAt = Date.now();
  poll();
}

function shareSoon(wait) {
  clearTimeout(sharing);
  sharing = setTimeout(share, wait);
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest("[data-camp]")) return;
  unshared.set(target.name, target.value);
  document.querySelector("#form-notice p")?.remove();
  touchedAt = Date.now();
  startForm().ariaBusy = true;
  markTouched();
  shareSoon(SHARE_MS);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".stepper button");
  if (!button) return;
  const field = button.parentElement.querySelector("input");
  const count = Number(field.value) + Number(button.dataset.step);
  field.value = Math.min(Math.max(count, 0), field.max) || "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

// A poll brings the totals, and the other phone's orders.
let chosen = [];
let refusal = [];
let place = {};

function catchUp(page) {
  for (const total of startForm().querySelectorAll("[data-total]")) {
    const now = page.getElementById(total.id);
    if (now && now.innerHTML !== total.innerHTML) total.innerHTML = now.innerHTML;
  }
  for (const field of page.querySelectorAll("[data-camp] [name]")) {
    const own = startForm().elements[field.name];
    if (own && own !== document.activeElement) own.value = field.value;
  }
  startForm().ariaBusy = false;
}

const teamsOf = (page) => page.getElementById("start")?.elements.teams?.value;

// The match has begun, or has other sides, without what was last typed here.
function giveUpOrders() {
  const name = gettext("Your last change to the inducements");
  const why = gettext("The match had already moved on.");
  if (unshared.size) store("orders", { id: "orders", name, why, hopeless: true });
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id !== "live" || !startForm()?.elements.touched) return;
  const page = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  if (page.getElementById("now") && teamsOf(page) !== teamsOf(document)) {
    // This phone's own start has carried them.
    if (!detail.requestConfig.path.includes("/steps/start/")) giveUpOrders();
    unshared.clear();
    [chosen, refusal, place] = [[], [], {}];
    return;
  }
  const polled = detail.requestConfig.verb === "get" && page.getElementById("start");
  const sameLog = polled && page.getElementById("now").dataset.have === byId("now").dataset.have;
  // Such a page lacks what this coach has just typed.
  const behind = unshared.size || lastPoll < sharedAt;
  const inHand = Date.now() - touchedAt < IN_HAND_MS || document.activeElement.matches("[data-camp] :is(input, select)");
  if (sameLog && (behind || inHand)) {
    detail.shouldSwap = false;
    if (!behind) catchUp(page);
  }
  refusal = polled ? [...document.querySelectorAll("#form-notice p")] : [];
  chosen = [...startForm().querySelectorAll("details[open], [type=checkbox]:checked")].map((each) =>
    each.name ? `[name=${each.name}][value="${each.value}"]` : `#${each.id}`);
  place = polled ? { top: scrollY, focus: document.activeElement.id } : {};
});

function showOrders() {
  const form = startForm();
  if (!form?.elements.touched) return;
  for (const each of chosen.map((selector) => form.querySelector(selector))) {
    if (each) each[each.matches("details") ? "open" : "checked"] = true;
  }
  for (const [name, value] of unshared) if (form.elements[name]) form.elements[name].value = value;
  document.getElementById("form-notice").append(...refusal);
  if (place.top) scrollTo({ top: place.top });
  if (place.focus) byId(place.focus)?.focus({ preventScroll: true });
  markTouched();
}

document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "live" && showOrders());
showOrders();
