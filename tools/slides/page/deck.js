// A deck's page: starts reveal.js, loads live figures when they are reached, and lights code.
const { Reveal, RevealNotes } = globalThis;

const query = new URLSearchParams(location.search);

/** Whether this is one of the two small copies of the deck in the speaker's window. */
const isPreview = query.has("receiver");

/** Tells a figure how much the slide is enlarged, so that it paints sharply. */
function sendScale(frame) {
  frame.contentWindow.postMessage({ slideScale: Reveal.getScale() }, "*");
}

/** A figure stays loaded once it has been seen, so that a painted wall outlasts a turn of the slide. */
function loadFigures(slide) {
  for (const figure of slide.querySelectorAll("figure[data-live]:not(:has(iframe))")) {
    if (figure.closest(".answer:not(.visible)")) continue;
    const frame = document.createElement("iframe");
    frame.name = "slide"; // The figure reads this, and fills its frame.
    frame.sandbox = "allow-scripts";
    frame.title = figure.querySelector("img").alt;
    frame.onload = () => sendScale(frame);
    frame.src = figure.dataset.live;
    figure.append(frame);
  }
}

function lightCode(slide) {
  for (const code of slide.querySelectorAll(".code")) {
    const lit = code.querySelector(".step.current-fragment")?.dataset.lines.split(",").map(Number);
    code.classList.toggle("stepping", lit !== undefined);
    code.querySelectorAll(".line").forEach((line, i) =>
      line.classList.toggle("lit", lit?.includes(i) ?? false)
    );
  }
}

function takeKeysBack() {
  if (!(document.activeElement instanceof HTMLIFrameElement)) return;
  const hadKeys = document.hasFocus(); // If the speaker's window has them, it keeps them.
  document.activeElement.blur();
  if (hadKeys) focus();
}

function update() {
  if (!isPreview) loadFigures(Reveal.getCurrentSlide());
  lightCode(Reveal.getCurrentSlide());
}

function hearFigure({ source, data }) {
  const frame = [...document.querySelectorAll("iframe")].find((it) => it.contentWindow === source);
  if (!frame) return;
  if (data.leastText) Object.assign(frame.parentElement.dataset, data);
  if (data.key) takeKeysBack();
  if (data.key === "PageDown") Reveal.next();
  if (data.key === "PageUp") Reveal.prev();
}

/**
 * A preview tells the deck of each move that it makes, so that keys work in the speaker's window.
 * It must keep quiet while it starts or catches up, or it would send the deck back to where it was.
 */
function reportOnlyOwnMoves() {
  const report = (isOn) => Reveal.getConfig().postMessageEvents = isOn;
  report(false);
  Reveal.on("ready", () => report(true));
  const isCatchingUp = (data) => Reveal.isReady() && String(data).includes('"setState"');
  addEventListener("message", ({ data }) => {
    if (!isCatchingUp(data)) return;
    report(false);
    setTimeout(report, 0, true);
  }, true);
}

/** The usual layout of the speaker's window cuts the notes off. A speaker's own choice stands. */
function preferTallNotes() {
  try {
    localStorage["reveal-speaker-layout"] ??= "tall";
  } catch {
    // The browser keeps no settings for this page.
  }
}

function present() {
  preferTallNotes();
  addEventListener("message", hearFigure);
  // A click on the upcoming slide would give it the keys, and the clicker would turn only that.
  if (isPreview) addEventListener("focus", () => setTimeout(() => parent.focus()));
  if (isPreview) document.querySelector(".back")?.remove();
  Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    minScale: 0.1,
    maxScale: 4,
    center: false,
    hash: true,
    hashOneBasedIndex: !isPreview, // The speaker's window counts slides from 0.
    fragmentInURL: true,
    transition: "none",
    backgroundTransition: "none",
    slideNumber: "c/t",
    controls: matchMedia("(pointer: coarse)").matches,
    scrollActivationWidth: null,
    viewDistance: 1,
    // The speaker's window has a pacing clock only if there is a default.
    defaultTiming: document.querySelector("[data-timing]") ? 0 : null,
    plugins: [RevealNotes],
  });
  if (query.has("postMessageEvents")) reportOnlyOwnMoves();
  for (const event of ["ready", "slidechanged", "fragmentshown", "fragmenthidden"]) {
    Reveal.on(event, update);
  }
  Reveal.on("slidechanged", takeKeysBack);
  Reveal.on("resize", () => document.querySelectorAll("figure iframe").forEach(sendScale));
}

if (query.has("handout")) {
  document.querySelector("main").className = "handout";
} else present();
