// Keeps the address bar and the page in step, in both directions. The fragment
// always holds a link to the board and position on show, so the user can copy it at
// any time. Going to an address (a pasted link, Back, Forward or a reload) shows
// what that address holds.
//
// The same fragment can mean two things. From somebody else, it is a board to visit.
// Written by the page, it may stand for the draft itself, with its exact text.
// `history.state` tells the two apart.

/** @import { Link } from "../model/link.js" */
/** @import { Context } from "../ui/context.js" */

import { batch, effect } from "@preact/signals-core";
import * as v from "valibot";
import { linkNotes, optional, subject, visitSource } from "../model/formats.js";
import { gridOf } from "../model/input.js";
import { encodeLink, LinkError, readLink } from "../model/link.js";
import { VIEWS } from "../model/panels.js";
import { StoredRecord } from "../model/records.js";
import { chooseSubject, chooseSubjectOfLink } from "../model/subject.js";
import { leaveVisit, openLink, openVisit, setVisit } from "../model/visits.js";
import { SCREEN_STATE } from "../ui/screen.js";

/** What the page keeps in `history.state`. A link from outside has none. */
const PAGE_STATE = v.object({
	view: v.picklist(VIEWS),
	/** An entry without a visit stands for the draft. */
	visit: v.optional(
		v.object({
			id: v.number(),
			source: visitSource,
			linkNotes: v.optional(linkNotes),
		}),
	),
	/** A comparison is left out. It can be large, and the fragment holds it. */
	subject: v.optional(subject),
	/** If the user's work could not be stored, only the fragment can bring it back. */
	isWorkStored: v.boolean(),
});

/** @typedef {v.InferOutput<typeof PAGE_STATE>} PageState */

/** The address is not enough for a reload, since it may be one write behind. */
const BEFORE_RELOAD = {
	name: "address",
	version: 1,
	schema: v.object({
		hash: v.string(),
		state: PAGE_STATE,
		screen: SCREEN_STATE,
	}),
};

/**
 * Safari throws after 100 changes of the address in 30 seconds, which a playing
 * board would reach.
 */
const MIN_WRITE_INTERVAL_MS = 350;

/** @returns {PageState | undefined} that of the address on show, if the page wrote it */
function readState() {
	return v.parse(optional(PAGE_STATE), history.state);
}

function wasReloaded() {
	const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
		performance.getEntriesByType("navigation")
	);
	return navigation?.type === "reload";
}

/**
 * Whether Back should return to `before`. It does from another view, and between
 * the draft and a visit. But one board that the page offers gives way to the next,
 * so that after any number of them, Back leads to the draft.
 * @param {PageState} before
 * @param {PageState} after
 */
function isWorthReturningTo(before, after) {
	if (before.view !== after.view) return true;
	if (before.visit?.id === after.visit?.id) return false;
	return !before.visit || !after.visit || before.visit.source === "link";
}

/** @param {string} hash */
function urlWith(hash) {
	return location.pathname + location.search + hash;
}

export class AddressBar {
	#model;
	#screen;
	#beforeReload;
	/**
	 * The state of the history entry that the browser is at.
	 * @type {PageState | undefined}
	 */
	#state;
	/** Runs for `MIN_WRITE_INTERVAL_MS` after each write, and is 0 otherwise. */
	#throttleTimer = 0;
	/**
	 * Gives the fragment that is waiting for that timer.
	 * @type {(() => string) | undefined}
	 */
	#encodePendingHash;

	/** @param {Context} context */
	constructor({ model, screen }) {
		this.#model = model;
		this.#screen = screen;
		this.#beforeReload = new StoredRecord(model.stores.tab, BEFORE_RELOAD);
	}

	/** Shows the address that the page was opened at, and follows it from then on. */
	start() {
		this.#openFirstAddress();

		addEventListener("pagehide", () => this.#saveForReload());
		addEventListener("popstate", () => this.#onNavigation());
		effect(() => {
			// Read what the address is made from, so that a change runs this again.
			this.#currentState();
			this.#hashEncoder();
			this.#writeSoon();
		});
	}

	// From the page to the address.

	/**
	 * The fragment for what is on show now. Encoding a large board is slow, and most
	 * fragments are never written, so that is left to the returned function.
	 * @returns {() => string} gives it with its "#"
	 */
	#hashEncoder() {
		const visit = this.#model.visit.value;
		// A damaged link stays in the bar, so that the user can compare it with the
		// one that they were sent.
		if (visit && !visit.board) return () => location.hash;

		const grid = gridOf(this.#model.entry.value);
		if (!grid) return () => "";
		const { puzzle, rows } = grid;
		const link = { ...this.#screen.linked, puzzle, rows };
		return () => `#${encodeLink(link)}`;
	}

	/** @returns {PageState} */
	#currentState() {
		const model = this.#model;
		const visit = model.openedVisit.value;
		const chosen = model.chosenSubject.value;
		const savings = [model.saving.value, model.figures.saving.value];
		return {
			view: model.view.value,
			visit: visit && {
				id: visit.id,
				source: visit.source,
				linkNotes: visit.linkNotes,
			},
			subject: chosen.kind === "comparison" ? undefined : chosen,
			isWorkStored: !savings.includes("unsaved"),
		};
	}

	/** The position comes from the player, so let it catch up with the model first. */
	#writeSoon() {
		queueMicrotask(() => this.#write());
	}

	#write() {
		const before = this.#state;
		const state = this.#currentState();
		const isSameState = JSON.stringify(state) === JSON.stringify(before);
		// A new fragment can wait for the timer. A new state cannot, or Back might
		// take the user's work for a link.
		if (isSameState && this.#throttleTimer !== 0) {
			this.#encodePendingHash = this.#hashEncoder();
			return;
		}

		const encodeHashOfBefore = this.#encodePendingHash;
		this.#encodePendingHash = undefined;
		const encodeHash = this.#hashEncoder();
		const hash = encodeHash();
		if (isSameState && hash === location.hash) return;

		if (before && isWorthReturningTo(before, state)) {
			if (encodeHashOfBefore) {
				history.replaceState(before, "", urlWith(encodeHashOfBefore()));
			}
			history.pushState(state, "", urlWith(hash));
		} else {
			history.replaceState(state, "", urlWith(hash));
		}
		this.#state = state;
		this.#restartThrottle();
	}

	#restartThrottle() {
		clearTimeout(this.#throttleTimer);
		this.#throttleTimer = window.setTimeout(() => {
			this.#throttleTimer = 0;
			if (this.#encodePendingHash) this.#write();
		}, MIN_WRITE_INTERVAL_MS);
	}

	#saveForReload() {
		const encodeHash = this.#hashEncoder();
		this.#beforeReload.write({
			hash: encodeHash(),
			state: this.#currentState(),
			screen: this.#screen.toStored(),
		});
	}

	// From the address to the page.

	#openFirstAddress() {
		const saved = this.#beforeReload.read();
		// The record serves one load only.
		this.#beforeReload.remove();
		if (saved) this.#screen.restoreGames(saved.screen);

		const reloaded = wasReloaded() ? saved : undefined;
		const hash = reloaded?.hash ?? location.hash;
		const state = reloaded?.state ?? readState();
		if (state?.isWorkStored) this.#openOwnAddress(hash, state);
		else this.#openAddressFromOutside(hash);

		if (state) this.#model.view.value = state.view;
		if (saved) {
			this.#screen.restorePosition(saved.screen, {
				wasReloaded: wasReloaded(),
			});
		}
	}

	#onNavigation() {
		const state = readState();
		const visitId = this.#model.openedVisit.value?.id;
		if (!state) {
			this.#openAddressFromOutside(location.hash);
		} else if (state.visit?.id === visitId) {
			// Back between two views of one board changes only the view.
			this.#model.view.value = state.view;
		} else {
			this.#openOwnAddress(location.hash, state);
		}
		// The browser has moved already, so the next write must add no entry.
		this.#state = undefined;
		this.#encodePendingHash = undefined;
		this.#writeSoon();
	}

	/**
	 * Shows a link that the user has followed or pasted, or for the bare address, the
	 * draft.
	 * @param {string} hash
	 */
	#openAddressFromOutside(hash) {
		const model = this.#model;
		if (hash.length <= 1) {
			leaveVisit(model);
			return;
		}
		const link = readLink(hash.slice(1));
		batch(() => {
			model.view.value = "watch";
			this.#visit(link);
		});
		if (link instanceof LinkError) return;
		if (link.isPlayed) this.#screen.restartGame();
		this.#goToPosition(link);
	}

	/**
	 * Shows what an address that the page wrote stands for.
	 * @param {string} hash
	 * @param {PageState} state
	 */
	#openOwnAddress(hash, state) {
		const model = this.#model;
		const link = readLink(hash.slice(1));
		const soundLink = link instanceof LinkError ? undefined : link;
		batch(() => {
			model.view.value = state.view;
			if (state.visit) this.#visit(link, state.visit);
			else leaveVisit(model);

			if (state.subject) chooseSubject(model, state.subject);
			else if (soundLink && model.shows(soundLink)) {
				chooseSubjectOfLink(model, soundLink);
			}
		});
		// The draft may have been edited since the entry was written.
		if (soundLink && model.shows(soundLink)) this.#goToPosition(soundLink);
	}

	/**
	 * @param {Link | LinkError} link
	 * @param {PageState["visit"]} [earlierVisit] the one that this brings back
	 */
	#visit(link, earlierVisit) {
		const model = this.#model;
		if (link instanceof LinkError) openVisit(model, "link", undefined);
		else openLink(model, link);

		// The fragment's notes may be the user's own, or those of another subject. So an
		// earlier visit brings its own `linkNotes`, or none.
		const board = model.openedVisit.value?.board;
		if (earlierVisit) setVisit(model, { ...earlierVisit, board });
		if (link instanceof LinkError) {
			model.notice.value = (language) => link.describe(language);
		}
	}

	/** @param {Link} link */
	#goToPosition(link) {
		// A fragment's step is never one of the user's own walk.
		if (this.#model.isProgram.value) return;
		// The page writes step 0 into every game's link. Going to that step would take
		// back the moves that the user has made.
		if (link.isPlayed && link.step === 0) return;
		this.#screen.goTo(link.step, link.point);
	}
}
