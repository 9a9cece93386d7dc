// Makes pictures of what the player shows, with progress and a way to cancel,
// and shows them while they are true.

/** @import { Figure, Upload } from "../model/figures.js" */
/** @import { ShareContext } from "./context.js" */
/** @import { Pause, Subject } from "./picture.js" */
/** @import { Post } from "./snippets.js" */

import { signal } from "@preact/signals-core";
import { say } from "../locales/share.js";
import { checksumOf, notesLookOf } from "../model/figure-key.js";
import { on } from "../model/signals.js";
import { Snapshot, themeOf } from "../player/snapshot.js";
import { FONT } from "../player/theme.js";
import { messageOf } from "../ui/view.js";
import { addressOf, download, isInApp, kilobytes } from "./download.js";
import { animatedGif } from "./gif.js";
import { MAX_PANELS, sheetPngs, stepPng } from "./png.js";
import { labelOf, pickedSteps } from "./steps.js";

/**
 * @typedef {{ files: { blob: Blob, ending: string, alt: string, step?: string }[], remark?: string }} Made
 */
/**
 * @typedef {{ subject: Subject, post: Post, figure: Figure, pause: Pause }} Job
 */

/**
 * @typedef {{ kind: string, look: string, files: { url: string, upload: Omit<Upload, "address"> }[] }} ReadyPictures
 */

/** How many steps a sheet's alt text names. Those in the middle become "…". */
const MAX_STEPS_IN_ALT = 6;
/** Few readers wait for the end of a longer one, so the author is told. */
const LONG_GIF_SECONDS = 60;

/** @type {Record<string, (job: Job) => Promise<Made>>} */
const MAKERS = {
	async gif({ subject, post: { language, summary }, pause }) {
		const { blob, seconds, thinned, cutAt } = await animatedGif(subject, pause);
		const length = say(language, "gif_length", {
			minutes: Math.floor(seconds / 60),
			seconds: Math.floor(seconds % 60),
		});
		const cut =
			thinned &&
			say(
				language,
				thinned.shown < thinned.rounds ? "rounds_dropped" : "steps_dropped",
				thinned,
			);
		const remark = [
			seconds >= LONG_GIF_SECONDS && length,
			cut,
			cutAt && say(language, "stretch_cut", { step: cutAt }),
		]
			.filter(Boolean)
			.join(" ");
		return {
			files: [
				{ blob, ending: ".gif", alt: say(language, "alt_gif", { summary }) },
			],
			remark,
		};
	},
	async png({ subject, post: { language, title, step } }) {
		const { snapshot } = subject;
		const words = [
			snapshot.sentenceAt(language, step),
			snapshot.caption(language, step) || labelOf(snapshot, language, step),
		];
		const alt = `${title}. ${words.join(" ").trim()}`;
		return {
			files: [
				{
					blob: await stepPng(subject),
					ending: `-step${step}.png`,
					alt,
					step: String(step),
				},
			],
		};
	},
	async rounds({ subject, post: { language, title }, figure, pause }) {
		const { snapshot } = subject;
		const picked = pickedSteps(snapshot, figure);
		if (picked.length === 0)
			return { files: [], remark: say(language, "no_steps") };
		const sheets = await sheetPngs(
			subject,
			picked.slice(0, MAX_PANELS),
			Number(figure.columns),
			pause,
		);
		const files = sheets.map(({ blob, steps }, index) => {
			const labels = steps.map(
				(step) =>
					snapshot.authorsCaption(step) || labelOf(snapshot, language, step),
			);
			if (labels.length > MAX_STEPS_IN_ALT)
				labels.splice(
					MAX_STEPS_IN_ALT - 2,
					labels.length - MAX_STEPS_IN_ALT + 1,
					"…",
				);
			const alt =
				`${title}: ${labels.join(" → ")}. ${snapshot.comparison?.sentence(language) ?? ""}`.trim();
			return { blob, ending: `-sheet${index + 1}.png`, alt };
		});
		const isCut = picked.length > MAX_PANELS;
		return {
			files,
			remark: isCut
				? say(language, "panels_dropped", {
						shown: MAX_PANELS,
						count: picked.length,
					})
				: "",
		};
	},
};

/** Not a timer, which a tab in the background slows to one a second. */
function nextTask() {
	return new Promise((resolve) => {
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = resolve;
		port2.postMessage(null);
	});
}

/** @param {Post} post */
const themeFor = ({ theme }) => (theme === "dark" ? "dark" : "light");

/**
 * A canvas does not wait for a font. If it does not come, the picture is made
 * in the system's.
 */
const loadFont = () =>
	Promise.allSettled(
		[400, 700].map((weight) => document.fonts.load(`${weight} 1em ${FONT}`)),
	);

export class Pictures {
	/** What came of the last request. */
	status = signal("");
	/** From 0 to 1, while a picture is being made. */
	progress = signal(/** @type {number | undefined} */ (undefined));
	/** The last pictures that were made, for as long as they are true. */
	made = signal(/** @type {ReadyPictures | undefined} */ (undefined));
	#context;
	/**
	 * Each kind of picture has its own job, so that asking for one never ends
	 * another.
	 * @type {Map<string, { look: string, control: AbortController }>}
	 */
	#running = new Map();

	/** @param {ShareContext} context */
	constructor(context) {
		this.#context = context;
		const { model } = context;
		on(
			() => `${model.boardKey.value} ${model.language.value}`,
			() => (this.status.value = ""),
		);
		on(
			() =>
				model.view.value === "share" &&
				Object.keys(MAKERS)
					.map((kind) => this.#lookOf(kind))
					.join(),
			() => this.#dropOutdated(),
		);
	}

	/**
	 * Differs whenever a picture of this kind would. It is short, and goes into
	 * the file's name.
	 * @param {string} kind
	 */
	#lookOf(kind) {
		const post = this.#context.post();
		if (!post) return "";
		const { model, screen } = this.#context;
		const key = model.figureKey.value;
		const { steps, columns, stretch } = model.figure.value;
		const settings =
			kind === "rounds"
				? [steps, columns]
				: kind === "gif" && post.speed !== 1 && post.speed;
		const point =
			[post.point, post.language, themeFor(post), settings].join() +
			(post.walk ? key + stretch + screen.walk.value?.code : "");
		const goesByStep =
			kind === "png" ||
			post.point ||
			(post.walk && !stretch && (kind === "gif" || steps === "all"));
		return checksumOf({
			...post,
			point,
			step: goesByStep ? post.step : 0,
		}).slice(-5);
	}

	#dropOutdated() {
		if (
			this.made.value &&
			this.made.value.look !== this.#lookOf(this.made.value.kind)
		)
			this.#clear();
		// A picture of one step is made in an instant, so a later change does not
		// stop it.
		for (const [kind, { look }] of this.#running)
			if (kind !== "png" && look !== this.#lookOf(kind))
				this.#stop(kind, "outdated");
	}

	#clear() {
		for (const { url } of this.made.value?.files ?? [])
			URL.revokeObjectURL(url);
		this.made.value = undefined;
		this.status.value = "";
	}

	/**
	 * @param {string} kind
	 * @param {"cancelled" | "outdated"} why
	 */
	#stop(kind, why) {
		this.#running.get(kind)?.control.abort();
		this.#running.delete(kind);
		this.status.value = this.#context.t(why);
	}

	cancel() {
		for (const kind of this.#running.keys()) this.#stop(kind, "cancelled");
	}

	get #zoomRemark() {
		return this.#context.screen.player.stage.zoom > 1
			? this.#context.t("not_zoomed")
			: "";
	}

	/**
	 * Starts on a picture of what the player shows now.
	 * @param {string} kind
	 * @param {Pause} pause
	 */
	#start(kind, pause) {
		const { model, screen } = this.#context;
		const [post, look, figure] = [
			this.#context.post(),
			this.#lookOf(kind),
			model.figure.value,
		];
		if (!post || !model.result.value) return undefined;
		const { language, speed } = post;
		const subject = {
			snapshot: new Snapshot(screen.element, model.result.value),
			language,
			speed,
			stretch: figure.stretch,
			theme: themeOf(screen.element, themeFor(post)),
		};
		const making = loadFont().then(() =>
			MAKERS[kind]({ subject, post, figure, pause }),
		);
		/** @param {Made["files"][number]} file */
		const uploadOf = ({ ending, alt, step = "" }) => ({
			name: `${post.puzzle}-${look}${ending}`,
			alt,
			step,
			notesLook: notesLookOf(post, step),
		});
		return { look, making, uploadOf };
	}

	/**
	 * Makes a picture, and hands it to the browser.
	 * @param {string} kind
	 */
	async make(kind) {
		if (this.#running.has(kind)) return;
		const { uploads, t } = this.#context;
		const control = new AbortController();
		const job = this.#start(kind, async (share) => {
			if (!control.signal.aborted) this.progress.value = share;
			await nextTask();
			control.signal.throwIfAborted();
		});
		if (!job) return;
		this.#running.set(kind, { look: job.look, control });
		this.status.value = "";
		this.progress.value = 0;
		try {
			const { files, remark = "" } = await job.making;
			const ready = await Promise.all(
				files.map(async (file) => ({
					url: await addressOf(file.blob),
					upload: job.uploadOf(file),
				})),
			);
			control.signal.throwIfAborted();
			this.#clear();
			this.made.value = { kind, look: job.look, files: ready };
			this.status.value = remark;
			if (ready.length === 0) return;
			// Each is listed, since a picture that is pressed and saved has no click.
			for (const { upload } of ready.toReversed()) uploads.choose(upload);
			const [{ url, upload }] = ready;
			// A browser asks leave for a second download, so further sheets wait for
			// a click.
			if (!isInApp()) download(url, upload.name);
			const key = isInApp()
				? "press_to_save"
				: files.length > 1
					? "sheets_ready"
					: "ready";
			const done = t(key, {
				name: upload.name,
				size: kilobytes(files[0].blob),
				count: files.length,
			});
			this.status.value = [done, remark, this.#zoomRemark]
				.filter(Boolean)
				.join(" ");
		} catch (error) {
			if (!control.signal.aborted)
				this.status.value = t("failed", { cause: messageOf(error) });
		} finally {
			if (this.#running.get(kind)?.control === control)
				this.#running.delete(kind);
			if (this.#running.size === 0) this.progress.value = undefined;
		}
	}

	/** Puts the step on show on the clipboard. */
	async copy() {
		const { uploads, t } = this.#context;
		const job = this.#start("png", async () => {});
		if (!job) return;
		const file = job.making.then(({ files }) => files[0]);
		try {
			// Safari allows this only within the click, so it is handed a promise.
			await navigator.clipboard.write([
				new ClipboardItem({ "image/png": file.then(({ blob }) => blob) }),
			]);
			if (job.look === this.#lookOf("png"))
				uploads.choose(job.uploadOf(await file));
			this.status.value = `${t("png_copied")} ${this.#zoomRemark}`.trim();
		} catch (error) {
			this.status.value = t("copy_failed", { cause: messageOf(error) });
		}
	}
}
