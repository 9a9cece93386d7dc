// One start of the user's code. It runs in a worker, inside a frame that has no
// origin and whose policy allows no connection. Both are needed: a worker alone
// blocks nothing, and code in the frame itself could reach out by navigating.

/** @import { Run } from "../wasm/checker-types.js" */
/** @import { Request, Setup } from "./worker.js" */

import { make } from "../ui/dom.js";
import workerText from "./worker.js?raw";

const POLICY =
	"default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
addEventListener("message", ({ data, ports: [toPage, faults] }) => {
  try {
    const worker = new Worker(data.worker, { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      faults.postMessage(event.message ?? "");
    };
    worker.postMessage(data.setup, [toPage]);
  } catch (error) {
    faults.postMessage(String(error));
  }
}, { once: true });
</script>`;

/**
 * Time limits: for the worker to answer at all; for Python or clang to start,
 * which takes long on a phone; for the user's top level.
 */
const WORKER_LIMIT_MS = 10_000;
const RUNTIME_LIMIT_MS = 90_000;
const LOAD_LIMIT_MS = 10_000;

export class Sandbox {
	/** False once it has hung, broken down or been closed. */
	isAlive = true;
	#frame = make("iframe", { hidden: true });
	#channel = new MessageChannel();
	#printed = "";
	#timer = 0;
	/** @type {(run: Run) => void} */
	#settle = () => {};

	/**
	 * @param {Setup} setup
	 * @returns {Promise<Run>} `ready`, or why there is nothing to run
	 */
	start(setup) {
		// Until the runtime has started, none of the user's code has run, and no
		// failure is that code's.
		let isStarted = false;
		const faults = new MessageChannel();
		faults.port1.onmessage = ({ data }) =>
			isStarted || this.close({ outcome: "sandbox_failed", text: data });
		this.#channel.port1.onmessage = ({ data }) => {
			if (typeof data?.printed === "string") {
				this.#printed = (this.#printed + data.printed).slice(
					0,
					setup.maxPrinted,
				);
			} else if (data?.isAwake) {
				this.#limit(RUNTIME_LIMIT_MS, { outcome: "sandbox_failed" });
			} else if (data?.isStarted) {
				isStarted = true;
				this.#limit(LOAD_LIMIT_MS, { outcome: "load_failed" });
			} else if (data?.isBroken) {
				this.close(
					isStarted ? data.run : { ...data.run, outcome: "sandbox_failed" },
				);
			} else {
				this.#finish(data?.run);
			}
		};
		const frame = this.#frame;
		frame.sandbox.add("allow-scripts");
		frame.srcdoc = FRAME;
		const worker = `data:text/javascript;charset=utf-8,${encodeURIComponent(workerText)}`;
		frame.onload = () =>
			frame.contentWindow?.postMessage({ worker, setup }, "*", [
				this.#channel.port2,
				faults.port2,
			]);
		document.body.append(frame);
		return this.#reply(WORKER_LIMIT_MS, { outcome: "sandbox_failed" });
	}

	/**
	 * @param {Request} request
	 * @param {number} graceMs time for the code to stop by itself, which saves a
	 *   restart
	 */
	run(request, graceMs) {
		this.#channel.port1.postMessage(request);
		return this.#reply(request.limitMs + graceMs, { outcome: "hung" });
	}

	/**
	 * Taking the frame away ends its worker.
	 * @param {Run} [run] the reply to whoever is waiting
	 */
	close(run = { outcome: "stopped" }) {
		this.isAlive = false;
		this.#channel.port1.close();
		this.#frame.remove();
		this.#finish(run);
	}

	/**
	 * @param {number} limitMs
	 * @param {Run} otherwise
	 * @returns {Promise<Run>}
	 */
	#reply(limitMs, otherwise) {
		this.#printed = "";
		this.#limit(limitMs, otherwise);
		return new Promise((resolve) => {
			this.#settle = resolve;
		});
	}

	/**
	 * @param {number} limitMs
	 * @param {Run} otherwise
	 */
	#limit(limitMs, otherwise) {
		clearTimeout(this.#timer);
		this.#timer = window.setTimeout(() => this.close(otherwise), limitMs);
	}

	/** @param {Run} run */
	#finish(run) {
		clearTimeout(this.#timer);
		this.#settle({
			...run,
			text: String(run?.text ?? ""),
			printed: this.#printed,
		});
	}
}
