// Runs in a live figure's page on a slide: it reports to the deck, and passes the clicker on.
(() => {
  const { body } = document;
  const problem = body.querySelector(".problem");

  /** A recording has Rewind. A simulation has Restart, and has begun to play by itself. */
  function rewind() {
    const buttons = [...body.querySelectorAll("button")];
    for (const name of ["Pause", "Rewind", "Restart"]) {
      buttons.find((it) => it.textContent === name)?.click();
    }
  }

  let reported = "";
  function report() {
    const { leastText, crowded = "" } = body.dataset;
    const state = { leastText: leastText ?? 20, crowded, problem: problem.textContent };
    if (!(leastText || state.problem) || reported === JSON.stringify(state)) return;
    if (!reported && location.search === "?rewound") rewind();
    reported = JSON.stringify(state);
    parent.postMessage(state, "*");
  }
  new MutationObserver(report).observe(body, { attributes: true });
  new MutationObserver(report).observe(problem, { childList: true });

  addEventListener("message", ({ data }) => {
    if (!data.slideScale) return;
    body.dataset.slideScale = data.slideScale;
    dispatchEvent(new Event("resize")); // The figure paints again, sharply.
  });

  /** A browser's own menu swallows the clicker's keys, so a list in the page stands in for it. */
  function openList(menu) {
    const list = Object.assign(menu.cloneNode(true), { size: menu.length, value: menu.value });
    body.append(list);
    list.style.cssText = "position:absolute;max-height:100%";
    const [at, page] = [menu, body].map((it) => it.getBoundingClientRect());
    const zoom = page.width / body.offsetWidth;
    const within = (wanted, most) => `${Math.max(0, Math.min(wanted / zoom, most))}px`;
    list.style.left = within(at.x - page.x, body.offsetWidth - list.offsetWidth);
    list.style.top = within(at.y - page.y, body.offsetHeight - list.offsetHeight);
    const choose = () => {
      menu.focus();
      menu.value = list.value;
      menu.dispatchEvent(new Event("change", { bubbles: true }));
    };
    list.onclick = choose;
    list.onkeydown = (event) => void (event.key === "Enter" && (event.preventDefault(), choose()));
    list.onblur = () => setTimeout(() => list.remove());
    list.focus();
  }

  function openMenu(event) {
    if (!event.target.matches("select:not([size])")) return;
    event.preventDefault();
    openList(event.target);
  }

  addEventListener("mousedown", openMenu, true);
  addEventListener("keydown", (event) => {
    if ([" ", "Enter"].includes(event.key)) openMenu(event);
    if (!["PageDown", "PageUp", "Escape"].includes(event.key)) return;
    event.preventDefault();
    document.activeElement.blur();
    parent.postMessage({ key: event.key }, "*");
  }, true);
})();
