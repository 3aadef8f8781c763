// The running total of each team's inducements. The server checks the real one.

document.addEventListener("input", ({ target }) => {
  if (!target.closest("[data-camp]")) return;
  const camps = [...document.querySelectorAll("[data-camp]")];
  const sum = (camp, selector, cost) =>
    [...camp.querySelectorAll(selector)].reduce((total, field) => total + (cost(field) || 0), 0);
  const petty = (camp) => sum(camp, "[data-petty]", (field) => Number(field.value));
  const worth = (camp) => Number(camp.dataset.value) + petty(camp);
  const gold = (amount) => amount.toLocaleString("en-GB");
  camps.forEach((camp, index) => {
    const funds = Math.max(worth(camps[1 - index]) - worth(camp), 0) + petty(camp);
    const ordered =
      sum(camp, "[data-price]", (field) => field.value * field.dataset.price) +
      sum(camp, "option:checked", (option) => Number(option.dataset.cost)) +
      sum(camp, "[data-if-filled]", (field) => field.value && Number(field.dataset.ifFilled));
    const purse = camp.querySelector("[data-purse]");
    purse.textContent = `${gold(ordered)} ordered, of ${gold(funds)} gold to spend.`;
    purse.classList.toggle("bad", ordered > funds);
  });
});
