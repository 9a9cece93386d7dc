// Makes the GIF of the figure on show. The preview and the saved file are that one GIF.

/** @import { ShareContext } from "./context.js" */
/** @import { Picture } from "./picture/index.js" */

import { signal } from "@preact/signals-core";
import { onChange } from "../model/signals.js";
import { messageOf } from "../ui/view.js";
import { addressOf } from "./download.js";
import { makeGif } from "./picture/index.js";

/** @typedef {Picture & { url: string }} ReadyPicture */

/**
 * @typedef {{ kind: "idle" | "cancelled" }
 *   | { kind: "busy", progress: number }
 *   | { kind: "ready", picture: ReadyPicture }
 *   | { kind: "failed", cause: string }} GifState
 */

export class GifMaker {
	/** It is `idle` again whenever the figure changes. */
	state = signal(/** @type {GifState} */ ({ kind: "idle" }));
	#context;
	#controller = new AbortController();
	/** @type {Promise<ReadyPicture | undefined> | undefined} */
	#making;

	/** @param {ShareContext} context */
	constructor(context) {
		this.#context = context;
		onChange(context.pictureSpec, () => this.#stop("idle"));
	}

	/**
	 * Starts on the GIF, unless it is made or under way.
	 * @returns {Promise<ReadyPicture | undefined>} none if it is stopped or fails
	 */
	make() {
		this.#making ??= this.#run();
		return this.#making;
	}

	cancel() {
		this.#stop("cancelled");
	}

	/** @param {"idle" | "cancelled"} kind */
	#stop(kind) {
		const state = this.state.peek();
		if (state.kind === "ready") URL.revokeObjectURL(state.picture.url);
		this.#controller.abort();
		this.#making = undefined;
		this.state.value = { kind };
	}

	async #run() {
		const spec = this.#context.pictureSpec();
		if (!spec) return undefined;
		this.#controller = new AbortController();
		const abortSignal = this.#controller.signal;
		/** @param {number} progress from 0 to 1 */
		const onProgress = (progress) => {
			if (!abortSignal.aborted) this.state.value = { kind: "busy", progress };
		};

		onProgress(0);
		try {
			const gif = await makeGif(spec, { signal: abortSignal, onProgress });
			const picture = { ...gif, url: await addressOf(gif.blob) };
			abortSignal.throwIfAborted();
			this.state.value = { kind: "ready", picture };
			return picture;
		} catch (error) {
			if (abortSignal.aborted) return undefined;
			this.#making = undefined;
			this.state.value = { kind: "failed", cause: messageOf(error) };
			return undefined;
		}
	}
}
