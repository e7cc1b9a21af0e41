/// <reference lib="dom" />
/** What stands under a cell. It may come from a stranger's code, so none of it can run or fetch. */
import DOMPurify from "dompurify";
import { VERDICT_TYPE } from "../../../lib/exercises/verdict.ts";
import { make } from "../../../lib/figures/page/dom.ts";
import type { Bundle } from "../../../lib/host/host.ts";
import { type Output, type Text, textOf } from "../../notebook/format.ts";
import type { Shown } from "../kernel/protocol.ts";
import { chartPage, makeLive, scenePage } from "./live.ts";
import { renderProse } from "./prose.ts";

const VEGA_LITE_TYPE = "application/vnd.vegalite.v5+json";
const MOST_OUTPUTS = 1100;
const MOST_STORED = 1500;

const TAGS = "b br code dd details div dl dt em h2 h3 h4 hr i img label li meter ol p pre " +
  "progress small span strong sub summary sup table caption tbody td tfoot th thead tr ul";
const ATTRIBUTES = "align alt colspan data-record height max open rowspan src style value width";

const purifier = DOMPurify(window);
purifier.addHook("uponSanitizeAttribute", (_, it) => {
  if (it.attrName === "src") it.keepAttr = it.attrValue.startsWith("data:image/");
  // Brackets are allowed only for colours, since most other functions in a style can fetch.
  if (it.attrName === "style") {
    it.keepAttr = !/[(\\]/.test(it.attrValue.replace(/\b(rgba?|hsla?|light-dark)\(/g, ""));
  }
});

function fromHtml(html: string): HTMLElement {
  const clean = purifier.sanitize(html, {
    ALLOWED_TAGS: TAGS.split(" "),
    ALLOWED_ATTR: ATTRIBUTES.split(" "),
    ALLOW_DATA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  const element = make("div", {}, clean ?? "");
  for (const mark of element.querySelectorAll<HTMLElement>("[data-record]")) {
    const record = mark.dataset.record!;
    makeLive(mark.parentElement!, (alt) => scenePage(alt, JSON.parse(record)));
    mark.remove();
  }
  return element;
}

const printed = (text: string, className = "output") =>
  make("pre", { className, tabIndex: 0 }, text);

function fromBundle(bundle: Bundle): HTMLElement {
  const text = (type: string) => String(textOf(bundle[type] as Text));
  if (bundle["text/html"]) return fromHtml(text("text/html"));
  if (bundle["text/markdown"]) return renderProse(text("text/markdown"));
  const src = bundle["image/svg+xml"]
    ? `data:image/svg+xml,${encodeURIComponent(text("image/svg+xml"))}`
    : bundle["image/png"] && `data:image/png;base64,${text("image/png")}`;
  if (!src) return printed(text("text/plain"));
  const figure = make("div", {}, make("img", { src: String(src), alt: text("text/plain") }));
  if (bundle[VEGA_LITE_TYPE]) makeLive(figure, () => chartPage(bundle[VEGA_LITE_TYPE]));
  return figure;
}

/** An output as it is stored: the start of its text, and a check's verdict. The rest can be made again. */
export function leanOutput(output: Output): Output {
  const { text, evalue, data = {} } = output;
  const plain = String(textOf((text ?? evalue ?? data["text/plain"]) as Text)).slice(
    0,
    MOST_STORED,
  );
  const { status, basis, isOutdated } = Object(data[VERDICT_TYPE]);
  const age = typeof basis === "string" && { basis, isOutdated: isOutdated === true };
  const verdict = typeof status === "string" && { [VERDICT_TYPE]: { status, ...age } };
  return { output_type: "display_data", metadata: {}, data: { "text/plain": plain, ...verdict } };
}

export class Outputs {
  readonly element: HTMLElement = make("div", { className: "outputs" });
  /** Each output's element, with its form in a notebook. */
  #shown: { element: HTMLElement; output: Output; id?: string }[] = [];

  /** Its height stays until `settle`, so that the page does not jump while a cell runs again. */
  clear(): void {
    this.element.style.minHeight = `${this.element.offsetHeight}px`;
    this.element.replaceChildren();
    this.#shown = [];
  }

  settle(): void {
    this.element.style.minHeight = "";
  }

  /** Stored outputs are only ever shown as text. */
  showStored(outputs: Output[]): void {
    this.element.replaceChildren(
      ...outputs.map(({ data }) => printed(textOf(data?.["text/plain"] as Text), "output stored")),
    );
  }

  add(shown: Shown): void {
    if (this.#shown.length >= MOST_OUTPUTS) return;
    if (shown.type === "print") {
      const last = this.#shown.at(-1);
      if (last?.output.name === shown.stream) {
        last.output.text += shown.text;
        return last.element.append(shown.text);
      }
      const output: Output = { output_type: "stream", name: shown.stream, text: shown.text };
      return this.#put({ element: printed(shown.text, `output ${shown.stream}`), output });
    }
    const { bundle: data, id } = shown;
    this.#put({ element: fromBundle(data), output: { output_type: "display_data", data }, id });
  }

  addError(message: string, ...more: Node[]): void {
    const element = make("div", { className: "error", role: "alert" }, make("p", {}, message));
    element.append(...more);
    this.#put({ element, output: { output_type: "error", evalue: message } });
  }

  #put(next: { element: HTMLElement; output: Output; id?: string }): void {
    const old = next.id && this.#shown.find(({ id }) => id === next.id);
    if (old) old.element.replaceWith(next.element);
    else this.element.append(next.element);
    if (old) Object.assign(old, next);
    else this.#shown.push(next);
  }

  /** The last few, as they are stored. */
  get lean(): Output[] {
    return this.#shown.slice(-3).map(({ output }) => leanOutput(output));
  }
}
