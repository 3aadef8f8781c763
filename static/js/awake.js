// Keeps a coach's screen on while their match is being played. Browsers allow it only over HTTPS.

if (navigator.wakeLock) {
  let lock = null;
  let turns = Promise.resolve();

  async function update() {
    const wanted = !document.hidden && document.querySelector("#now[data-playing]");
    const held = lock && !lock.released;
    if (wanted && !held) lock = await navigator.wakeLock.request("screen");
    if (held && !wanted) await lock.release();
  }

  // A phone that is saving its battery says no, and Safari says yes only after a tap.
  const check = () => { turns = turns.then(update).catch(() => {}); };
  document.addEventListener("click", check);
  document.addEventListener("visibilitychange", check);
  new MutationObserver(check).observe(document.getElementById("live"), { childList: true });
  check();
}
