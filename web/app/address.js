// Keeps the address bar on the board and position shown, and opens the one that
// a link holds. An address that the page wrote for the user's own work is
// marked in `history.state`, so that it leads back to that work.

/** @import { Link } from "../model/link.js" */
/** @import { Store } from "../model/storage.js" */
/** @import { Context } from "../ui/context.js" */

import { effect } from "@preact/signals-core";
import { gridOf } from "../model/input.js";
import { decodeLink, encodeLink, LinkError } from "../model/link.js";
import { VIEWS } from "../model/model.js";
import { onChange } from "../model/signals.js";

/**
 * `lineage` names the user's text that the address is of. Work that was not
 * stored has no mark, since it can only come back through the link. Entries
 * with the same `visit` differ only in their view.
 * @typedef {{ lineage?: unknown, hasOwnNotes?: unknown, visit?: unknown, view?: unknown }} Mark
 */

/** Safari throws after 100 changes of the address in 30 seconds. */
const MIN_GAP_MS = 350;

/** @param {string} hash */
function read(hash) {
	try {
		return decodeLink(hash.slice(1));
	} catch (error) {
		if (error instanceof LinkError) return error;
		throw error;
	}
}

/**
 * @param {Context} context
 * @param {Store} tab
 * @returns {(link: Link) => void} goes to a link, so that Back returns from it
 */
export function followAddress({ model, screen }, tab) {
	/**
	 * What the page noted when it last left. The address bar may have lagged
	 * behind that.
	 */
	const left = tab.read("address");
	tab.write("address");
	/** The address of the user's own text when a link came in front of it. */
	let behindLink = String(left.behindLink ?? "");
	let timer = 0;
	let isDue = false;
	/** @type {unknown} */
	let visit;

	const showsLink = () => model.input.origin === "link";
	function presentHash() {
		// A damaged link stays in the bar, so that it can be compared with its
		// source.
		if (showsLink() && !model.input.text) return location.hash;
		const grid = gridOf(model.entry);
		return grid
			? `#${encodeLink({ ...screen.linked, puzzle: grid.puzzle, rows: grid.rows })}`
			: "";
	}
	/** @returns {Mark} */
	const presentMark = () => ({
		lineage: model.saving === "unsaved" ? undefined : model.input.lineage,
		hasOwnNotes: !model.notebook.linked && model.figures.saving !== "unsaved",
		visit,
		view: model.view,
	});

	function write() {
		const mark = presentMark();
		// The board and step may lag. The mark may not, or Back would take the
		// user's work for a link.
		const isMarked = JSON.stringify(mark) === JSON.stringify(history.state);
		isDue = timer !== 0 && isMarked;
		if (isDue) return;
		const hash = presentHash();
		if (hash === location.hash && isMarked) return;
		const isNewView =
			history.state?.visit === visit && history.state.view !== mark.view;
		history[isNewView ? "pushState" : "replaceState"](
			mark,
			"",
			location.pathname + location.search + hash,
		);
		clearTimeout(timer);
		timer = window.setTimeout(() => {
			timer = 0;
			if (isDue) write();
		}, MIN_GAP_MS);
	}

	/**
	 * Shows all that an address holds besides its board, if that is the board on
	 * show.
	 * @param {string} hash
	 * @param {boolean} hasOwnNotes
	 */
	function restore(hash, hasOwnNotes, restartsGame = false) {
		const link = read(hash);
		if (link instanceof LinkError || !model.shows(link.rows, link.puzzle))
			return;
		if (link.versus || model.versus) model.compare(link.versus);
		model.listing = {
			...model.listing,
			language: link.method ?? model.listing.language,
		};
		model.watch(link.isPlayed ? "play" : link.method ? "code" : "rounds");
		if (model.ownWalk) return;
		if (restartsGame) screen.games.forget(model.figures.key);
		model.notebook.visit(link.notes, hasOwnNotes);
		// The page gives every game's link step 0, and going there would undo the
		// moves that were kept.
		if (link.step || !link.isPlayed) screen.goTo(link.step, link.point);
	}

	/**
	 * @param {string} hash
	 * @param {Mark} mark
	 * @param {boolean} isNew whether the user has just come here, as opposed to a
	 *   reload
	 */
	function open(hash, { lineage, hasOwnNotes, view, visit: own }, isNew) {
		const isSameVisit = !!own && own === visit;
		visit = own ?? Math.random();
		const isLink = lineage === undefined && hash.length > 1;
		if (isNew)
			model.view =
				VIEWS.find((each) => each === view) ?? (isLink ? "watch" : model.view);
		if (isSameVisit) return;
		if (isLink) {
			const link = read(hash);
			model.visit(link instanceof LinkError ? undefined : link);
			if (link instanceof LinkError)
				model.notice = (language) => link.describe(language);
		} else {
			model.comeBack(lineage);
		}
		model.compare();
		restore(hash, !!hasOwnNotes, isLink && !own);
	}

	function arrive() {
		if (!showsLink()) behindLink = presentHash();
		open(location.hash, Object(history.state), true);
		queueMicrotask(write);
	}

	const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
		performance.getEntriesByType("navigation")
	);
	const isReload = navigation?.type === "reload";
	const { isPlayed } = model;
	screen.games.latest = Object(left.games);
	if (isReload && typeof left.hash === "string")
		open(left.hash, Object(left.mark), false);
	else open(location.hash, Object(history.state), !isReload);
	// The address holds "Your move" only while a game is on show, so opening it
	// has just switched that mode off.
	if (isReload && isPlayed) model.isPlayed = true;
	if (isReload && left.speed)
		screen.element.setAttribute("speed", String(left.speed));
	// No link holds a step of the user's own walk.
	if (isReload && model.ownWalk && typeof left.step === "number")
		screen.goTo(left.step);

	addEventListener("pagehide", () => {
		const [hash, { speed }, { step }] = [
			presentHash(),
			screen.player.playback,
			screen,
		];
		const [mark, games] = [presentMark(), screen.games.latest];
		tab.write("address", {
			hash,
			mark,
			speed,
			step,
			games,
			behindLink: showsLink() ? behindLink : hash,
		});
	});
	addEventListener("popstate", arrive);
	onChange(showsLink, (isLink) => isLink || restore(behindLink, true));
	effect(() => {
		// Reading these is what makes this run again. The writing waits until the
		// player has caught up with the model.
		void [presentMark(), model.input, screen.linked];
		queueMicrotask(write);
	});
	return (link) => {
		history.pushState(null, "", `#${encodeLink(link)}`);
		arrive();
	};
}
