// One start of the user's code. It runs in a worker, inside a frame that has no origin and whose
// policy allows no connection. Both are needed: a worker alone blocks nothing, and code in the frame
// itself could reach out by navigating.

/** @import { Run } from "./types.js" */
/** @import { Setup } from "./worker.js" */

import { make } from "../app/dom.js";
import workerText from "./worker.js?raw";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
addEventListener("message", ({ data, ports }) => {
  const worker = new Worker(data.worker, { type: "module" });
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(data.setup, ports);
}, { once: true });
</script>`;

/** Python may take long to start on a phone. The user's own top level gets less. */
const START_LIMIT_MS = 90_000;
const LOAD_LIMIT_MS = 10_000;
const MOST_PRINTED = 4000;

export class Sandbox {
  /** False once it has hung, broken down or been closed. */
  isAlive = true;
  #frame = make("iframe", { hidden: true });
  #channel = new MessageChannel();
  #printed = "";
  #timer = 0;
  /** @type {(run: Run) => void} */
  #settle = () => {};

  /** @param {Setup} setup @returns {Promise<Run>} `ready`, or why there is nothing to run */
  start(setup) {
    this.#channel.port1.onmessage = ({ data }) => {
      if (typeof data?.printed === "string") this.#printed = (this.#printed + data.printed).slice(0, MOST_PRINTED);
      else if (data?.isStarted) this.#limit(LOAD_LIMIT_MS, { outcome: "load_failed" });
      else if (data?.isBroken) this.close(data.run);
      else this.#finish(data?.run);
    };
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = FRAME;
    const worker = `data:text/javascript;charset=utf-8,${encodeURIComponent(workerText)}`;
    frame.onload = () => frame.contentWindow?.postMessage({ worker, setup }, "*", [this.#channel.port2]);
    document.body.append(frame);
    return this.#reply(START_LIMIT_MS, { outcome: "runtime_limit" });
  }

  /**
   * @param {{ rows: string[], limitMs: number, wantsOutput: boolean }} request
   * @param {number} graceMs time for the code to stop by itself, which saves a restart
   */
  run(request, graceMs) {
    this.#channel.port1.postMessage(request);
    return this.#reply(request.limitMs + graceMs, { outcome: "hung" });
  }

  /** Taking the frame away ends its worker. @param {Run} [run] the reply to whoever is waiting */
  close(run = { outcome: "stopped" }) {
    this.isAlive = false;
    this.#channel.port1.close();
    this.#frame.remove();
    this.#finish(run);
  }

  /** @param {number} limitMs @param {Run} otherwise @returns {Promise<Run>} */
  #reply(limitMs, otherwise) {
    this.#printed = "";
    this.#limit(limitMs, otherwise);
    return new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  /** @param {number} limitMs @param {Run} otherwise */
  #limit(limitMs, otherwise) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.close(otherwise), limitMs);
  }

  /** @param {Run} run */
  #finish(run) {
    clearTimeout(this.#timer);
    this.#settle({ outcome: run?.outcome, text: String(run?.text ?? ""), printed: this.#printed });
  }
}
