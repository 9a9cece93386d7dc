// One start of the user's code. It runs in a worker, inside a frame that has no
// origin and whose policy allows no connection. Both are needed: a worker alone
// blocks nothing, and code in the frame itself could reach out by navigating.
//
// The frame only starts the worker and hands it a port. After that, the page
// and `worker.js` talk over that port directly.

/** @import { Run } from "../wasm/checker-types.js" */
/** @import { Request, Setup, WorkerMessage } from "./worker.js" */

import { make } from "../ui/dom.js";
import workerText from "./worker.js?raw";

const CONTENT_SECURITY_POLICY = [
	"default-src 'none'",
	"script-src 'unsafe-inline' 'unsafe-eval' data:",
	"worker-src data:",
].join("; ");

const FRAME_HTML = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<script>
  function startWorker({ data, ports: [workerPort, errorPort] }) {
    try {
      const worker = new Worker(data.workerUrl, { type: "module" });
      worker.onerror = (event) => {
        event.preventDefault();
        errorPort.postMessage(event.message ?? "");
      };
      worker.postMessage(data.setup, [workerPort]);
    } catch (error) {
      errorPort.postMessage(String(error));
    }
  }
  addEventListener("message", startWorker, { once: true });
</script>`;

const WORKER_URL = `data:text/javascript;charset=utf-8,${encodeURIComponent(workerText)}`;

/** How long the worker may take to send its first message. */
const MAX_WORKER_START_MS = 10_000;
/** How long Python or clang may take to start. A phone needs much of this. */
const MAX_RUNTIME_START_MS = 90_000;
/** How long the user's code outside `solution` may run. */
const MAX_TOP_LEVEL_MS = 10_000;

export class Sandbox {
	/** False once it has hung, broken down or been closed. */
	isAlive = true;
	#frame = make("iframe", { hidden: true });
	#channel = new MessageChannel();
	/**
	 * Until the runtime has started, none of the user's code has run, so a failure
	 * is the sandbox's own.
	 */
	#hasRuntimeStarted = false;
	/** What the code has printed during the present request. */
	#printed = "";
	#maxPrinted = 0;
	#deadlineTimer = 0;
	/**
	 * Resolves the promise that `start` or `run` gave last.
	 * @type {(run: Run) => void}
	 */
	#resolveReply = () => {};

	/**
	 * Starts the runtime, and runs the top level of the user's code.
	 * @param {Setup} setup
	 * @returns {Promise<Run>} `ready`, or why there is nothing to run
	 */
	start(setup) {
		this.#maxPrinted = setup.maxPrinted;
		this.#channel.port1.onmessage = (event) => this.#onMessage(event.data);
		const errors = new MessageChannel();
		errors.port1.onmessage = (event) => this.#onWorkerError(event.data);

		const frame = this.#frame;
		frame.sandbox.add("allow-scripts");
		frame.srcdoc = FRAME_HTML;
		frame.onload = () => {
			const message = { workerUrl: WORKER_URL, setup };
			const ports = [this.#channel.port2, errors.port2];
			// The frame has no origin that could be named here.
			frame.contentWindow?.postMessage(message, "*", ports);
		};
		document.body.append(frame);
		return this.#awaitReply(MAX_WORKER_START_MS, { outcome: "sandbox_failed" });
	}

	/**
	 * Sends one request. If no reply comes in time, the sandbox is closed.
	 * @param {Request} request
	 * @param {number} graceMs time after the request's limit for the code to stop
	 *   by itself, which saves a restart
	 * @returns {Promise<Run>}
	 */
	run(request, graceMs) {
		this.#channel.port1.postMessage(request);
		return this.#awaitReply(request.limitMs + graceMs, { outcome: "hung" });
	}

	/**
	 * Removes the frame, which ends its worker.
	 * @param {Run} [run] the reply to a request that is still waiting
	 */
	close(run = { outcome: "stopped" }) {
		this.isAlive = false;
		this.#channel.port1.close();
		this.#frame.remove();
		this.#reply(run);
	}

	/**
	 * The user's code shares the worker, so a message may not have the shape that
	 * its type promises.
	 * @param {WorkerMessage | undefined} message
	 */
	#onMessage(message) {
		switch (message?.type) {
			case "worker_started":
				this.#setDeadline(MAX_RUNTIME_START_MS, { outcome: "sandbox_failed" });
				break;
			case "runtime_started":
				this.#hasRuntimeStarted = true;
				this.#setDeadline(MAX_TOP_LEVEL_MS, { outcome: "load_failed" });
				break;
			case "printed":
				this.#addPrinted(message.text);
				break;
			case "runtime_broke":
				this.#onRuntimeBroke(message.text);
				break;
			default:
				this.#reply(message?.run);
		}
	}

	/** @param {unknown} text */
	#addPrinted(text) {
		if (typeof text !== "string") return;
		this.#printed = (this.#printed + text).slice(0, this.#maxPrinted);
	}

	/** @param {string} text the error's message */
	#onRuntimeBroke(text) {
		const outcome = this.#hasRuntimeStarted
			? "runtime_limit"
			: "sandbox_failed";
		this.close({ outcome, text });
	}

	/**
	 * Once the user's code runs, an uncaught error may come from a timer that it
	 * set. That has no bearing on what `solution` returns, and is ignored.
	 * @param {string} text the error's message
	 */
	#onWorkerError(text) {
		if (this.#hasRuntimeStarted) return;
		this.close({ outcome: "sandbox_failed", text });
	}

	/**
	 * @param {number} limitMs
	 * @param {Run} replyIfLate
	 * @returns {Promise<Run>}
	 */
	#awaitReply(limitMs, replyIfLate) {
		this.#printed = "";
		this.#setDeadline(limitMs, replyIfLate);
		return new Promise((resolve) => {
			this.#resolveReply = resolve;
		});
	}

	/**
	 * Closes the sandbox unless a reply, or another deadline, comes in time.
	 * @param {number} limitMs
	 * @param {Run} replyIfLate
	 */
	#setDeadline(limitMs, replyIfLate) {
		clearTimeout(this.#deadlineTimer);
		this.#deadlineTimer = window.setTimeout(
			() => this.close(replyIfLate),
			limitMs,
		);
	}

	/**
	 * @param {Run | undefined} run there is none if the call could not be made.
	 *   The reply then has no `outcome`, which `Process` looks for
	 */
	#reply(run) {
		clearTimeout(this.#deadlineTimer);
		const text = String(run?.text ?? "");
		const reply = { ...run, text, printed: this.#printed };
		this.#resolveReply(/** @type {Run} */ (reply));
	}
}
