// Keeps the address bar and the page in step, in both directions. The fragment
// always holds a link to the board and position on show, so the user can copy it
// at any time. Going to an address (a pasted link, Back, Forward or a reload)
// shows what that address holds.
//
// The same fragment can mean two things. From somebody else, it is a board to
// show in front of the user's draft. Written by the page, it stands for the
// draft itself, with its exact text. `history.state` tells the two apart.

/** @import { Link } from "../model/link.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Store } from "../model/storage.js" */
/** @import { Context } from "../ui/context.js" */
/** @import { Screen } from "../ui/screen.js" */

import { effect } from "@preact/signals-core";
import { gridOf } from "../model/input.js";
import { decodeLink, encodeLink, LinkError } from "../model/link.js";
import { VIEWS } from "../model/model.js";
import { onChange } from "../model/signals.js";

/**
 * What the page keeps in `history.state`. An entry that the page has not written
 * yet has none of these fields, and what is read back may be of any type.
 * @typedef {object} EntryState
 * @property {unknown} [lineage] identifies the user's text that the entry stands
 *   for. A link has none. Nor has a text that could not be stored, since only
 *   the fragment can bring that back
 * @property {unknown} [hasOwnNotes] whether the notes in the fragment are the
 *   user's stored ones, which may have changed since
 * @property {unknown} [visit] a random id. Changing the view adds an entry with
 *   the same id, so Back between such entries changes only the view
 * @property {unknown} [view]
 */

/**
 * Safari throws after 100 changes of the address in 30 seconds, which a playing
 * board would reach.
 */
const MIN_WRITE_INTERVAL_MS = 350;

/** The name of the record that `#saveForReload` writes in the tab's store. */
const RECORD_NAME = "address";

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

/**
 * The mode of the watch view that a link opens in.
 * @param {Link} link
 * @returns {"rounds" | "code" | "play"}
 */
function modeOf(link) {
	if (link.isPlayed) return "play";
	return link.method ? "code" : "rounds";
}

function wasReloaded() {
	const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
		performance.getEntriesByType("navigation")
	);
	return navigation?.type === "reload";
}

export class AddressBar {
	/** @type {Model} */
	#model;
	/** @type {Screen} */
	#screen;
	/** @type {Store} */
	#tabStore;
	/**
	 * The `visit` of the history entry on show.
	 * @type {unknown}
	 */
	#visitId;
	/**
	 * The fragment that the user's draft had when a link came in front of it. It
	 * gives the draft its position back when the link is left.
	 */
	#draftHash = "";
	/** Runs for `MIN_WRITE_INTERVAL_MS` after each write, and is 0 otherwise. */
	#throttleTimer = 0;
	/** Whether a write is waiting for that timer. */
	#isWritePending = false;

	/**
	 * @param {Context} context
	 * @param {Store} tabStore
	 */
	constructor({ model, screen }, tabStore) {
		this.#model = model;
		this.#screen = screen;
		this.#tabStore = tabStore;
	}

	/** Shows the address that the page was opened at, and follows it from then on. */
	start() {
		this.#openFirstAddress();

		addEventListener("pagehide", () => this.#saveForReload());
		addEventListener("popstate", () => this.#onNavigation());
		onChange(
			() => this.#showsLink(),
			(showsLink) => {
				if (showsLink) return;
				this.#restoreDetails(this.#draftHash, { hasOwnNotes: true });
			},
		);
		effect(() => {
			// Read what the address is made from, so that a change runs this again.
			void [this.#currentState(), this.#model.input, this.#screen.linked];
			this.#writeSoon();
		});
	}

	/**
	 * Goes to a link as if it had been clicked, so that Back returns from it.
	 * @param {Link} link
	 */
	openLink(link) {
		history.pushState(null, "", `#${encodeLink(link)}`);
		this.#onNavigation();
	}

	#showsLink() {
		return this.#model.input.origin === "link";
	}

	// From the page to the address.

	/** @returns {string} the fragment for what is on show, with its "#" */
	#currentHash() {
		const model = this.#model;
		// A damaged link stays in the bar, so that the user can compare it with the
		// one that they were sent.
		const isDamagedLink = this.#showsLink() && !model.input.text;
		if (isDamagedLink) return location.hash;

		const grid = gridOf(model.entry);
		if (!grid) return "";
		const { puzzle, rows } = grid;
		return `#${encodeLink({ ...this.#screen.linked, puzzle, rows })}`;
	}

	/** @returns {EntryState} */
	#currentState() {
		const { saving, input, notebook, figures, view } = this.#model;
		return {
			lineage: saving === "unsaved" ? undefined : input.lineage,
			hasOwnNotes: !notebook.linked && figures.saving !== "unsaved",
			visit: this.#visitId,
			view,
		};
	}

	/** The position comes from the player, so let it catch up with the model first. */
	#writeSoon() {
		queueMicrotask(() => this.#write());
	}

	#write() {
		const state = this.#currentState();
		const isStateWritten =
			JSON.stringify(state) === JSON.stringify(history.state);
		// A new fragment can wait for the timer. A new state cannot, because with an
		// old one Back might take the user's work for a link.
		this.#isWritePending = this.#throttleTimer !== 0 && isStateWritten;
		if (this.#isWritePending) return;

		const hash = this.#currentHash();
		if (hash === location.hash && isStateWritten) return;

		const url = location.pathname + location.search + hash;
		const isSameVisit = history.state?.visit === this.#visitId;
		const isNewView = isSameVisit && history.state.view !== state.view;
		if (isNewView) history.pushState(state, "", url);
		else history.replaceState(state, "", url);
		this.#restartThrottle();
	}

	#restartThrottle() {
		clearTimeout(this.#throttleTimer);
		this.#throttleTimer = window.setTimeout(() => {
			this.#throttleTimer = 0;
			if (this.#isWritePending) this.#write();
		}, MIN_WRITE_INTERVAL_MS);
	}

	/**
	 * The address is not enough for a reload. It may be one write behind, and it
	 * holds neither the speed, nor a game's moves, nor a step of the user's walk.
	 */
	#saveForReload() {
		const screen = this.#screen;
		const hash = this.#currentHash();
		this.#tabStore.write(RECORD_NAME, {
			hash,
			mark: this.#currentState(),
			speed: screen.player.playback.speed,
			step: screen.step,
			games: screen.games.toStored(),
			behindLink: this.#showsLink() ? this.#draftHash : hash,
		});
	}

	// From the address to the page.

	#openFirstAddress() {
		const saved = this.#tabStore.read(RECORD_NAME);
		// The record serves one load only. Writing nothing removes it.
		this.#tabStore.write(RECORD_NAME);
		this.#draftHash = String(saved.behindLink ?? "");
		this.#screen.games.restore(Object(saved.games));

		if (wasReloaded()) this.#resumeAfterReload(saved);
		else this.#open(location.hash, Object(history.state), { keepsView: false });
	}

	/** @param {Record<string, unknown>} saved what `#saveForReload` wrote, if it ran */
	#resumeAfterReload(saved) {
		const model = this.#model;
		const screen = this.#screen;
		const wasPlayed = model.isPlayed;

		// The model has restored its own view.
		if (typeof saved.hash === "string") {
			this.#open(saved.hash, Object(saved.mark), { keepsView: true });
		} else {
			this.#open(location.hash, Object(history.state), { keepsView: true });
		}

		// A fragment holds the "Your move" mode only while a game is on show. In any
		// other view, opening the fragment has just switched that mode off.
		if (wasPlayed) model.isPlayed = true;
		if (saved.speed) screen.element.setAttribute("speed", String(saved.speed));
		if (model.ownWalk && typeof saved.step === "number") {
			screen.goTo(saved.step);
		}
	}

	#onNavigation() {
		if (!this.#showsLink()) this.#draftHash = this.#currentHash();
		this.#open(location.hash, Object(history.state), { keepsView: false });
		this.#writeSoon();
	}

	/**
	 * Shows what a history entry stands for.
	 * @param {string} hash
	 * @param {EntryState} state
	 * @param {{ keepsView: boolean }} options
	 */
	#open(hash, state, { keepsView }) {
		const model = this.#model;
		const wasOpenedBefore = Boolean(state.visit);
		const isSameVisit = wasOpenedBefore && state.visit === this.#visitId;
		const isLink = state.lineage === undefined && hash.length > 1;
		this.#visitId = state.visit ?? Math.random();

		if (!keepsView) {
			const savedView = VIEWS.find((view) => view === state.view);
			if (savedView) model.view = savedView;
			else if (isLink) model.view = "watch";
		}
		if (isSameVisit) return;

		if (isLink) this.#showLinkedBoard(hash);
		else model.comeBack(state.lineage);
		// End the comparison on show. The fragment's own, if any, follows.
		model.compare();
		this.#restoreDetails(hash, {
			hasOwnNotes: Boolean(state.hasOwnNotes),
			restartsGame: isLink && !wasOpenedBefore,
		});
	}

	/** @param {string} hash */
	#showLinkedBoard(hash) {
		const link = readLink(hash);
		if (link instanceof LinkError) {
			this.#model.visit(undefined);
			this.#model.notice = (language) => link.describe(language);
		} else {
			this.#model.visit(link);
		}
	}

	/**
	 * Shows what a fragment holds besides its board: the comparison, the mode, the
	 * notes and the position. It does nothing if another board is on show.
	 * @param {string} hash
	 * @param {{ hasOwnNotes: boolean, restartsGame?: boolean }} options
	 */
	#restoreDetails(hash, { hasOwnNotes, restartsGame = false }) {
		const model = this.#model;
		const screen = this.#screen;
		const link = readLink(hash);
		if (link instanceof LinkError) return;
		if (!model.shows(link.rows, link.puzzle)) return;

		if (link.versus || model.versus) model.compare(link.versus);
		const language = link.method ?? model.listing.language;
		model.listing = { ...model.listing, language };
		model.watch(modeOf(link));

		// A fragment's notes and step are never those of the user's own walk.
		if (model.ownWalk) return;
		if (restartsGame) screen.games.restart(model.figures.key);
		model.notebook.visit(link.notes, hasOwnNotes);

		// The page writes step 0 into every game's link. Going to that step would
		// take back the moves that the user has made.
		const isGameAtStart = link.isPlayed && link.step === 0;
		if (!isGameAtStart) screen.goTo(link.step, link.point);
	}
}
