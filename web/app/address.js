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
import { optional, subject, visitSource } from "../model/formats.js";
import { gridOf } from "../model/input.js";
import { decodeLink, encodeLink, LinkError } from "../model/link.js";
import { VIEWS } from "../model/panels.js";
import { StoredRecord } from "../model/records.js";
import { chooseSubject, chooseSubjectOfLink } from "../model/subject.js";
import { leaveVisit, openLink, openVisit } from "../model/visits.js";
import { SCREEN_STATE } from "../ui/screen.js";

/** What the page keeps in `history.state`. A link from outside has none. */
const ENTRY = v.object({
	view: v.picklist(VIEWS),
	/** An entry without a visit stands for the draft. */
	visit: v.optional(v.object({ id: v.number(), source: visitSource })),
	/** A comparison is left out. It can be large, and the fragment holds it. */
	subject: v.optional(subject),
	/** Whether the fragment's notes are a link's, and not the user's stored ones. */
	hasLinkNotes: v.boolean(),
	/** If the user's work could not be stored, only the fragment can bring it back. */
	isWorkStored: v.boolean(),
});

/** @typedef {v.InferOutput<typeof ENTRY>} Entry */

/** The address is not enough for a reload, since it may be one write behind. */
const BEFORE_RELOAD = {
	name: "address",
	version: 1,
	schema: v.object({ hash: v.string(), entry: ENTRY, screen: SCREEN_STATE }),
};

/**
 * Safari throws after 100 changes of the address in 30 seconds, which a playing
 * board would reach.
 */
const MIN_WRITE_INTERVAL_MS = 350;

/**
 * @param {string} hash with its "#"
 * @returns {Link | LinkError}
 */
function readLink(hash) {
	try {
		return decodeLink(hash.slice(1));
	} catch (error) {
		if (error instanceof LinkError) return error;
		throw error;
	}
}

/** @returns {Entry | undefined} that of the address on show, if the page wrote it */
function readEntry() {
	return v.parse(optional(ENTRY), history.state);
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
 * @param {Entry} before
 * @param {Entry} after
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
	 * The entry that the browser is at.
	 * @type {Entry | undefined}
	 */
	#entry;
	/** Runs for `MIN_WRITE_INTERVAL_MS` after each write, and is 0 otherwise. */
	#throttleTimer = 0;
	/**
	 * Gives the fragment that is waiting for that timer.
	 * @type {(() => string) | undefined}
	 */
	#waitingHash;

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
			this.#currentEntry();
			this.#currentHash();
			this.#writeSoon();
		});
	}

	// From the page to the address.

	/**
	 * The fragment for what is on show now. Encoding a large board is slow, and most
	 * fragments are never written, so that is left to the returned function.
	 * @returns {() => string} gives it with its "#"
	 */
	#currentHash() {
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

	/** @returns {Entry} */
	#currentEntry() {
		const model = this.#model;
		const visit = model.openedVisit.value;
		const chosen = model.chosenSubject.value;
		const savings = [model.saving.value, model.figures.saving.value];
		return {
			view: model.view.value,
			visit: visit && { id: visit.id, source: visit.source },
			subject: chosen.kind === "comparison" ? undefined : chosen,
			hasLinkNotes: model.linkNotes.value !== undefined,
			isWorkStored: !savings.includes("unsaved"),
		};
	}

	/** The position comes from the player, so let it catch up with the model first. */
	#writeSoon() {
		queueMicrotask(() => this.#write());
	}

	#write() {
		const before = this.#entry;
		const entry = this.#currentEntry();
		const isSameEntry = JSON.stringify(entry) === JSON.stringify(before);
		// A new fragment can wait for the timer. A new entry cannot, or Back might
		// take the user's work for a link.
		if (isSameEntry && this.#throttleTimer !== 0) {
			this.#waitingHash = this.#currentHash();
			return;
		}

		const lastHashOfBefore = this.#waitingHash;
		this.#waitingHash = undefined;
		const hash = this.#currentHash()();
		if (isSameEntry && hash === location.hash) return;

		if (before && isWorthReturningTo(before, entry)) {
			if (lastHashOfBefore) {
				history.replaceState(before, "", urlWith(lastHashOfBefore()));
			}
			history.pushState(entry, "", urlWith(hash));
		} else {
			history.replaceState(entry, "", urlWith(hash));
		}
		this.#entry = entry;
		this.#restartThrottle();
	}

	#restartThrottle() {
		clearTimeout(this.#throttleTimer);
		this.#throttleTimer = window.setTimeout(() => {
			this.#throttleTimer = 0;
			if (this.#waitingHash) this.#write();
		}, MIN_WRITE_INTERVAL_MS);
	}

	#saveForReload() {
		this.#beforeReload.write({
			hash: this.#currentHash()(),
			entry: this.#currentEntry(),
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
		const entry = reloaded?.entry ?? readEntry();
		if (entry?.isWorkStored) this.#openEntry(hash, entry);
		else this.#openAddressFromOutside(hash);

		if (entry) this.#model.view.value = entry.view;
		if (saved) {
			this.#screen.restorePosition(saved.screen, {
				wasReloaded: wasReloaded(),
			});
		}
	}

	#onNavigation() {
		const entry = readEntry();
		const visitId = this.#model.openedVisit.value?.id;
		if (!entry) {
			this.#openAddressFromOutside(location.hash);
		} else if (entry.visit?.id === visitId) {
			// Back between two views of one board changes only the view.
			this.#model.view.value = entry.view;
		} else {
			this.#openEntry(location.hash, entry);
		}
		// The browser has moved already, so the next write must add no entry.
		this.#entry = undefined;
		this.#waitingHash = undefined;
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
		const link = readLink(hash);
		batch(() => {
			model.view.value = "watch";
			this.#visit(link, { source: "link" });
		});
		if (link instanceof LinkError) return;
		if (link.isPlayed) this.#screen.restartGame();
		this.#goToPosition(link);
	}

	/**
	 * Shows what an entry that the page wrote stands for.
	 * @param {string} hash
	 * @param {Entry} entry
	 */
	#openEntry(hash, entry) {
		const model = this.#model;
		const link = readLink(hash);
		const soundLink = link instanceof LinkError ? undefined : link;
		batch(() => {
			model.view.value = entry.view;
			if (!entry.visit) {
				leaveVisit(model);
			} else if (soundLink && !entry.hasLinkNotes) {
				this.#visit({ ...soundLink, notes: undefined }, entry.visit);
			} else {
				this.#visit(link, entry.visit);
			}

			if (entry.subject) chooseSubject(model, entry.subject);
			else if (soundLink && model.shows(soundLink)) {
				chooseSubjectOfLink(model, soundLink);
			}
		});
		// The draft may have been edited since the entry was written.
		if (soundLink && model.shows(soundLink)) this.#goToPosition(soundLink);
	}

	/**
	 * @param {Link | LinkError} link
	 * @param {{ source: v.InferOutput<typeof visitSource>, id?: number }} visit
	 */
	#visit(link, { source, id }) {
		const model = this.#model;
		if (link instanceof LinkError) {
			openVisit(model, source, undefined, id);
			model.notice.value = (language) => link.describe(language);
		} else {
			openLink(model, link, source, id);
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
