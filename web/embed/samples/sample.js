// The script of the sample posts, which are the pages in this folder. Each is an
// ordinary post that loads `tile-trace.js`, with one difference. A real post holds
// a packed walk in the `walk` attribute. Here a player has `data-method="Python"`,
// and its walk is recorded when the page opens, so it always matches the method.
//
// `scripts/pictures.js` makes the sheets in `images/`.

/** @import { TileTrace } from "../../player/element.js" */
/** @import { ListingLanguage } from "../../puzzles/types.js" */
/** @import { Puzzle } from "../../wasm/types.js" */

import { languageOf } from "../../locales/format.js";
import { say } from "../../locales/page.js";
import { listingOf, recordMethod, walkOnListing } from "../../run/method.js";

const language = languageOf(document.documentElement.lang);

/**
 * Puts the method's whole code in a `pre`.
 * @param {HTMLElement} block
 */
function showListing(block) {
	const puzzle = /** @type {Puzzle} */ (block.dataset.puzzle);
	const method = /** @type {ListingLanguage} */ (block.dataset.method);
	block.textContent = listingOf(puzzle, method).trimEnd();
}

/** @param {TileTrace} player */
async function showWalk(player) {
	await player.ready;
	if (!player.result) throw new Error("the board could not be read");
	const { puzzle, rows } = player.result;
	const method = /** @type {ListingLanguage} */ (player.dataset.method);
	const neverAborted = new AbortController().signal;
	const walk = await recordMethod(puzzle, rows, neverAborted);
	player.walk = walkOnListing(walk, puzzle, method, language);
	await player.ready;
	player.classList.add("recorded");
}

/**
 * @param {TileTrace} player
 * @param {unknown} error
 */
function showFailure(player, error) {
	const message = document.createElement("p");
	message.role = "alert";
	message.textContent = say(language, "link_not_walked", {
		cause: String(error),
	});
	player.replaceWith(message);
}

async function start() {
	for (const block of document.querySelectorAll("pre[data-method]")) {
		showListing(/** @type {HTMLElement} */ (block));
	}
	await customElements.whenDefined("tile-trace");
	for (const element of document.querySelectorAll("tile-trace[data-method]")) {
		const player = /** @type {TileTrace} */ (element);
		await showWalk(player).catch((error) => showFailure(player, error));
	}
}

void start();
