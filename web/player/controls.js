// The player's markup, and keeping it in step with the position.

/** @import { Language } from "../locales/format.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Timeline } from "./timeline.js" */

import { say } from "../locales/player.js";
import { lettersIn } from "./pace.js";
import css from "./style.css?inline";
import { tileStyle } from "./theme.js";

const ICONS = {
	back: "M15 6l-6 6 6 6",
	play: "M9 6l10 6-10 6z",
	pause: "M8 6v12h1V6zM15 6v12h1V6z",
	forward: "M9 6l6 6-6 6",
	more: "M5 12h.5M12 12h.5M19 12h.5",
	zoom_out: "M6 12h12",
	zoom_in: "M6 12h12M12 6v12",
};
/** The parts whose label is the message of the same name. */
const LABELLED_PARTS = /** @type {const} */ ([
	"back",
	"forward",
	"more",
	"zoom_out",
	"zoom_in",
	"slider",
	"speed",
	"strip",
]);
const SPEEDS = [0.5, 1, 2, 4, 8];
/** With more rounds than this, the slider's parts would be too thin to see. */
const MAX_SLIDER_PARTS = 30;
/**
 * How many of the longest texts room is reserved for. One is not enough, since
 * the longest text need not be the one that wraps most often.
 */
const MAX_RESERVED_TEXTS = 8;

/**
 * The length of a text's longest word. A long word, such as Sacheon's answer,
 * takes a line of its own, and so can make a short text tall.
 * @param {string} text
 */
const longestWord = (text) => Math.max(...text.split(" ").map(lettersIn));

/** @param {keyof typeof ICONS} name */
const button = (name) =>
	`<button type="button" class="icon ${name}"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg></button>`;

const MARKUP = `<div class="root" part="root"><p class="error" role="alert" hidden></p><div class="player" role="group" hidden>
<div class="main"><div class="boards"><div class="side">
  <div class="title"><b class="right-title"></b><span class="room"><span class="score"></span></span></div>
  <div class="stage" tabindex="0" role="img"><div class="shape"></div><canvas></canvas><span class="place"></span></div>
</div><span class="zoom">${button("zoom_out")}${button("zoom_in")}</span></div></div>
<button type="button" class="finding" part="finding" hidden></button>
<div class="words"><div class="room"><p class="caption" aria-live="polite"></p></div><slot name="caption"></slot></div>
<div class="controls">${button("back")}${button("play")}${button("forward")}
  <span class="track"><span class="parts"></span><s class="flag" hidden></s><input class="slider" type="range" min="0"></span>
  <select class="speed"></select>${button("more")}</div>
<div class="extras" hidden><button type="button" class="copy"></button><span class="waiting"></span></div>
<div class="strip" role="group"></div><p class="notes"></p><pre class="text"></pre></div></div>`;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
	const element = Object.assign(document.createElement(tag), { className });
	element.append(...children);
	return element;
}

/**
 * The style sheet of each CSS text, so that all players share one copy.
 * @type {Map<string, CSSStyleSheet>}
 */
const sheets = new Map();

/** @param {string} text */
function sheetOf(text) {
	const sheet = sheets.get(text) ?? new CSSStyleSheet();
	if (!sheets.has(text)) sheet.replaceSync(text);
	sheets.set(text, sheet);
	return sheet;
}

/**
 * @param {ShadowRoot} root
 * @param {string[]} more further CSS, after the player's own
 */
export function adoptStyle(root, ...more) {
	root.adoptedStyleSheets = [css, ...more].map(sheetOf);
}

export class Controls {
	/** @param {ShadowRoot} root */
	constructor(root) {
		adoptStyle(root);
		root.innerHTML = MARKUP;
		this.part = (/** @type {string} */ name) =>
			/** @type {HTMLElement} */ (root.querySelector(`.${name}`));
		this.canvas = /** @type {HTMLCanvasElement} */ (
			root.querySelector("canvas")
		);
		this.slider = /** @type {HTMLInputElement} */ (this.part("slider"));
		this.speed = /** @type {HTMLSelectElement} */ (this.part("speed"));
		const [more, extras] = [this.part("more"), this.part("extras")];
		more.ariaExpanded = "false";
		more.onclick = () => {
			more.ariaExpanded = String(!extras.toggleAttribute("hidden"));
		};
	}

	/**
	 * Sets a part's text, unless it is unchanged: a screen reader would read a
	 * live region out again.
	 * @param {string} name
	 * @param {string} text
	 */
	write(name, text) {
		const part = this.part(name);
		if (part.textContent !== text) part.textContent = text;
	}

	/**
	 * Makes a part as tall as its longest text needs at any width, so that
	 * nothing moves between steps.
	 * @param {string} name
	 * @param {string[]} texts
	 */
	reserveRoom(name, texts) {
		const part = this.part(name);
		while (part.nextSibling) part.nextSibling.remove();
		const longest = (/** @type {(text: string) => number} */ measure) =>
			[...new Set(texts)]
				.map((text) => ({ text, length: measure(text) }))
				.sort((a, b) => b.length - a.length)
				.slice(0, MAX_RESERVED_TEXTS)
				.map(({ text }) => text);
		for (const text of new Set([
			...longest(lettersIn),
			...longest(longestWord),
		])) {
			const spacer = document.createElement("span");
			spacer.dataset.room = text;
			part.after(spacer);
		}
	}

	/**
	 * @param {string} name
	 * @param {string} label
	 */
	#label(name, label) {
		Object.assign(this.part(name), {
			title: name === "strip" ? "" : label,
			ariaLabel: label,
		});
	}

	/**
	 * Uses `aria-disabled`, since `disabled` would take the focus off the button.
	 * @param {string} name
	 * @param {boolean} isEnabled
	 */
	enable(name, isEnabled) {
		this.part(name).ariaDisabled = String(!isEnabled);
	}

	/**
	 * Writes all that depends on the board and the language, but not on the
	 * position.
	 * @param {Language} language
	 * @param {Timeline} timeline
	 * @param {[code: number, colour: string][]} tiles each letter of the board
	 */
	load(language, timeline, tiles) {
		const { puzzle, result, height, width } = timeline;
		for (const name of LABELLED_PARTS) this.#label(name, say(language, name));
		this.write("copy", say(language, "copy"));
		this.part("player").ariaLabel = say(language, result.puzzle);
		this.canvas.parentElement?.setAttribute(
			"aria-label",
			say(language, "stage", { height, width }),
		);
		this.part("shape").style.cssText =
			`aspect-ratio:${width}/${height + 0.5};--_rows:${height}`;
		const scores = timeline
			.sampleSteps()
			.map((step) => timeline.score(language, step));
		this.reserveRoom("score", scores);

		const chips = (puzzle.pairs ? tiles : []).map(([code, colour]) => {
			const tile = String.fromCharCode(code);
			const ariaLabel = say(language, "show_routes", { tile });
			return Object.assign(make("button", "chip", tile), {
				value: tile,
				ariaLabel,
				style: tileStyle(colour),
			});
		});
		this.part("waiting").replaceChildren(
			...(chips.length > 0 ? [say(language, "point_at"), ...chips] : []),
		);
	}

	/**
	 * Cuts the slider into rounds.
	 * @param {number} last its highest value
	 * @param {number[]} cuts the value at which each round but the last ends
	 * @param {number} [flag] the value at which a comparison differs
	 */
	cutSlider(last, cuts, flag) {
		this.slider.max = String(last);
		const ends = [...(cuts.length < MAX_SLIDER_PARTS ? cuts : []), last];
		this.part("parts").replaceChildren(
			...ends.map((end, index) => {
				const part = document.createElement("i");
				part.style.flexGrow = String(end - (ends[index - 1] ?? 0) || 1);
				return part;
			}),
		);
		this.part("flag").hidden = flag === undefined;
		this.part("flag").style.setProperty(
			"--_share",
			String((flag ?? 0) / (last || 1)),
		);
	}

	/**
	 * @param {Language} language
	 * @param {Timeline} timeline
	 * @param {Playback} playback
	 * @param {string[]} lettersLeft the letters that can be pointed at
	 */
	update(language, timeline, { step, last, playing, speed }, lettersLeft) {
		const state = playing ? "pause" : "play";
		this.#label("play", say(language, state));
		this.part("play").querySelector("path")?.setAttribute("d", ICONS[state]);
		this.enable("back", step > 0);
		this.enable("forward", step < last);
		this.enable("play", last > 0);
		this.slider.value = String(step);
		this.slider.ariaValueText = say(language, "step", { step, last });

		const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
		if (this.speed.value !== String(speed)) {
			this.speed.replaceChildren(
				...speeds.map(
					(value) =>
						new Option(`${value}×`, String(value), false, value === speed),
				),
			);
		}

		this.write("score", timeline.score(language, step));
		for (const chip of this.part("waiting").querySelectorAll("button")) {
			// The button of a letter that has gone stays, so that nothing shifts.
			const isGone = !lettersLeft.includes(chip.value);
			if (isGone && chip.matches(":focus"))
				this.canvas.parentElement?.focus({ preventScroll: true });
			chip.disabled = isGone;
		}
	}
}
