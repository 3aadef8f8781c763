// Keeping the match page up to date, and reading out what is new.

const POLL_MS = 1500;
const RESTING_POLL_MS = 5000;
let polling = false;
let missedPolls = 0;
let lastPoll = 0;

async function poll() {
  if (polling || sending || document.hidden) return;
  polling = true;
  lastPoll = Date.now();
  const { revision, have } = byId("now").dataset;
  const answer = await request(byId("poller"), "GET", live.dataset.poll, { revision, have }, live);
  polling = false;
  if (sending) return;
  missedPolls = answer ? 0 : missedPolls + 1;
  if (answer || missedPolls > 1) say(answer ? "" : BEHIND);
}

setInterval(() => {
  // Only a phone that has buttons to press must keep up with every tap.
  const resting = !live.querySelector(".bar");
  if (!resting || Date.now() - lastPoll >= RESTING_POLL_MS) poll();
}, POLL_MS);
document.addEventListener("visibilitychange", poll);
addEventListener("online", poll);

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== live) return;
  const [latest, question] = [byId("latest"), live.querySelector(".bar legend")];
  const words = [...(latest?.querySelectorAll("h2, p") ?? []), question];
  byId("announcer").textContent = words.map((part) => part?.textContent ?? "").join(" ");
});
