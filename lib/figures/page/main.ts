/// <reference lib="dom" />
/** The page of a live figure. It knows no scene: it passes inputs to the worker, and paints its views. */
import type { Input, Payload, Reply, View } from "../live/messages.ts";
import { darkTheme, paint } from "./canvas.ts";
import { controlBar } from "./control_bar.ts";
import { make, setText } from "./dom.ts";
import { keyBar, listenToKeys, listenToPointer } from "./input.ts";
import { Link } from "./link.ts";
import { playerBar } from "./player_bar.ts";
import { pageSetting, slideSetting } from "./setting.ts";
import { TouchLock } from "./touch.ts";
import { zoomButtons } from "./zoom.ts";

const canvas = make("canvas", { tabIndex: 0, role: "img", ariaLabel: document.title });
const lock = new TouchLock(canvas, () => view);
const zoom = zoomButtons(canvas, () => view, lock, send);
const controls = make("div", { className: "bar" });
const tools = make("div", { className: "bar tools" }, lock.button, zoom);
const keys = make("div", { className: "bar keys" });
const player = make("div", { className: "bar player" });
const problem = make("p", { className: "problem", role: "alert" });
const help = make("p", { className: "help" });
const keyHelp = make("p", { className: "help key-help" });
const captions = make("p", { className: "captions", role: "status" });
const setting = (self.name === "slide" ? slideSetting : pageSetting)(
  { canvas, problem, above: [controls, tools], below: [keys, player, help] },
);

let payload: Payload | undefined;
let link: Link | undefined;
let view: View | undefined;
let bars: ((view: View) => void)[] = [];
let inputs: Input[] = [];
let isVisible = false;
/** The browser's number for the frame that has been asked for, until it comes. */
let pendingFrame: number | undefined;
let lastTime: number | undefined;
let wantsRestart = false;
/** The room that was last asked for, as JSON. */
let askedRoom = "";
/** The canvas never shrinks in one room, so the player does not jump as a caption changes. */
let tallest = 0;

function send(input: Input): void {
  inputs.push(input);
  schedule();
}

/** Asks for a frame if one is needed. Off screen none is, so the figure costs nothing there. */
function schedule(): void {
  const isNeeded = inputs.length > 0 || view?.player?.playing || wantsRestart || !view ||
    askedRoom !== JSON.stringify(setting.room());
  if (!isVisible || !isNeeded) lastTime = undefined;
  if (!payload || !isVisible || !isNeeded || pendingFrame !== undefined) return;
  link ??= new Link(payload, receive);
  if (link.isBusy) return;
  pendingFrame = requestAnimationFrame((now) => {
    pendingFrame = undefined;
    inputs.push({ type: "time", seconds: Math.min(0.25, (now - (lastTime ?? now)) / 1000) });
    lastTime = now;
    const room = setting.room();
    if (askedRoom !== JSON.stringify(room)) [askedRoom, tallest] = [JSON.stringify(room), 0];
    link?.request({ restart: wantsRestart, inputs, room });
    [inputs, wantsRestart] = [[], false];
  });
}

function restart(): void {
  wantsRestart = true;
  schedule();
}

/** After a problem, nothing that the reader did is kept: it may have been the cause. */
function startAgain(): void {
  link?.close();
  if (pendingFrame !== undefined) cancelAnimationFrame(pendingFrame);
  link = view = pendingFrame = undefined;
  inputs = [];
  problem.replaceChildren();
  schedule();
}

function repaint(): void {
  if (!view) return;
  paint(canvas, view.drawing, tallest, devicePixelRatio * setting.place(view.drawing, tallest));
}

function receive(reply: Reply): void {
  if ("problem" in reply) {
    canvas.hidden = !view;
    return problem.replaceChildren(
      reply.problem,
      make("button", { onclick: startAgain }, "Start again"),
    );
  }
  const isFirst = !view;
  view = reply.view;
  setText(help, view.help);
  lock.button.hidden = view.dragFrames.length === 0;
  zoom.hidden = !view.zoomFrame;
  if (isFirst) {
    bars = [controlBar(controls, view, send), playerBar(player, view, send, restart)];
    keyBar(keys, view, send);
    for (const show of bars) show(view);
    canvas.hidden = false;
    setting.measure();
  }
  schedule(); // First, so that the worker can start on the next frame while this one is painted.
  if (askedRoom !== JSON.stringify(setting.room())) return;
  tallest = Math.max(view.drawing.height, tallest);
  repaint();
  canvas.style.cursor = view.canGrab ? "grab" : lock.button.hidden ? "default" : "crosshair";
  // A view made before the worker heard of a change would put the control back for a moment.
  if (!inputs.some(({ type }) => type === "control" || type === "seek")) {
    for (const show of bars) show(view);
  }
  setText(keyHelp, view.keyHelp);
  captions.ariaLive = view.player?.playing ? "off" : "polite";
  setText(captions, view.captions.join(" "));
  canvas.dataset.drawn = "true";
}

function reportHeight(): void {
  if (view || problem.hasChildNodes()) {
    parent.postMessage({ height: document.body.offsetHeight }, "*");
  }
}

async function start(): Promise<void> {
  document.body.append(keyHelp, captions);
  listenToPointer(canvas, lock, send);
  listenToKeys(canvas, () => view, send);
  new IntersectionObserver((entries) => {
    isVisible = entries.at(-1)!.isIntersecting;
    if (!isVisible) lock.set(false);
    schedule();
  }).observe(document.documentElement);
  new ResizeObserver(() => {
    reportHeight();
    schedule();
  }).observe(document.body);
  addEventListener("message", reportHeight);
  addEventListener("resize", () => {
    if (view) setting.measure();
    repaint();
    schedule();
  });
  darkTheme.onchange = repaint;
  const bytes = Uint8Array.from(
    atob(document.body.dataset.payload!),
    (letter) => letter.charCodeAt(0),
  );
  payload = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
  schedule();
}

start();
