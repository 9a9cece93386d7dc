// The embed folder has the two ways to put a player on another site. A post
// that can run scripts loads `tile-trace.js`, which is built from `script.js`.
// Any other puts `embed.html` in an iframe, and this is that page's script.
//
// All that the iframe shows comes from its address:
//
//     embed.html?lang=ko&theme=dark&autoplay=1#v1-f4x5-...
//
// The fragment is a link (`web/model/link.js`), which holds the board, the step
// and the notes. The query gives the element's other attributes, such as `range`.

/** @import { Link } from "../model/link.js" */
/** @import { TileTrace } from "../player/element.js" */

import { languageOf } from "../locales/format.js";
import { say } from "../locales/page.js";
import { attributesOf } from "../model/extras.js";
import { decodeLink, encodeLink, LinkError } from "../model/link.js";
import { labelOfVersus } from "../model/mistakes.js";
import { isInRange } from "../player/framing.js";
import {
	FRAMING_ATTRIBUTES,
	parseFraming,
} from "../player/framing-attributes.js";
import { recordMethod, walkOnListing } from "../run/method.js";

/** The attributes that the query may set, besides those of the framing. */
const QUERY_ATTRIBUTES = ["theme", "speed", "autoplay", "loop", "controls"];
/** Values that leave an attribute out, as in `autoplay=0`. */
const OFF_VALUES = ["0", "false"];

const player = /** @type {TileTrace} */ (document.querySelector("tile-trace"));
const message = /** @type {HTMLElement} */ (document.querySelector("p"));
/** Opens the same board and step on the full page. */
const pageAnchor = /** @type {HTMLElement} */ (document.querySelector("a"));

const query = new URLSearchParams(location.search);
const language = languageOf(query.get("lang") ?? navigator.language);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * The link that the player shows.
 * @type {Link | undefined}
 */
let shownLink;

function applyQuery() {
	document.documentElement.lang = language;
	player.lang = language;
	pageAnchor.textContent = say(language, "link_open_page");
	for (const name of QUERY_ATTRIBUTES) {
		const value = query.get(name);
		if (value === null || OFF_VALUES.includes(value)) continue;
		player.setAttribute(name, value);
	}
	// Here 0 is a value like any other, as in `scenes=0`.
	for (const name of FRAMING_ATTRIBUTES) {
		const value = query.get(name);
		if (value !== null) player.setAttribute(name, value);
	}
}

/**
 * The anchor lies over the player, so its colour must suit the player's theme.
 */
function applyTheme() {
	const theme = query.get("theme");
	const isDark = theme === "dark" || (theme !== "light" && prefersDark.matches);
	document.body.classList.toggle("dark", isDark);
}

/** @param {Link} link */
function pointAnchorAt(link) {
	pageAnchor.setAttribute("href", `./#${encodeLink(link)}`);
}

function followPosition() {
	// Whoever opens a game plays it from its start.
	if (!shownLink || shownLink.isPlayed) return;
	pointAnchorAt({ ...shownLink, step: player.step, point: player.point });
}

/**
 * The method's walk, if the link asks for it. A link names only the method's
 * language, so the walk has to be recorded here.
 * @param {Link} link
 * @returns {Promise<TileTrace["walk"]>}
 */
async function recordWalk({ puzzle, rows, method }) {
	if (!method) return undefined;
	const neverAborted = new AbortController().signal;
	const walk = await recordMethod(puzzle, rows, neverAborted);
	return walkOnListing(walk, puzzle, method, language);
}

/** @param {Record<string, string | undefined>} attributes undefined removes */
function setAttributes(attributes) {
	for (const [name, value] of Object.entries(attributes)) {
		if (value === undefined) player.removeAttribute(name);
		else player.setAttribute(name, value);
	}
}

/**
 * This goes through the attributes, and not through `show`, which takes a solved
 * board. The iframe's only solver is the one inside the element.
 * @param {Link} link
 * @param {TileTrace["walk"]} walk
 */
function loadIntoPlayer(link, walk) {
	player.walk = walk;
	// An earlier link's comparison and notes would not fit the new board.
	setAttributes(attributesOf({}));
	setAttributes({ mode: link.isPlayed ? "play" : undefined });
	player.setAttribute("puzzle", link.puzzle);
	player.setAttribute("board", link.rows.join("/"));
	const versusLabel = labelOfVersus(language, link.versus);
	setAttributes(attributesOf(link, versusLabel));
	player.setAttribute("step", String(stepToShow(link)));
	player.point = link.point;
}

/**
 * A link always has a step, so 0 counts as none, and leaves the choice to the
 * scenes.
 * @param {Link} link
 */
function stepToShow({ step }) {
	if (step > 0) return step;
	const { framing } = parseFraming(Object.fromEntries(query));
	return framing.scenes?.find((scene) => isInRange(framing, scene)) ?? 0;
}

/** @param {"player" | "message"} part the other one is hidden */
function showOnly(part) {
	message.hidden = part !== "message";
	player.hidden = part !== "player";
	pageAnchor.hidden = part !== "player";
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function describeFailure(error) {
	if (error instanceof LinkError) return error.describe(language);
	return say(language, "link_not_walked", { cause: String(error) });
}

async function showFragment() {
	const { hash } = location;
	try {
		const link = decodeLink(hash.slice(1));
		const walk = await recordWalk(link);
		// The fragment changed meanwhile, and a later call is showing the new one.
		if (hash !== location.hash) return;

		loadIntoPlayer(link, walk);
		shownLink = link;
		pointAnchorAt(link);
		showOnly("player");
	} catch (error) {
		message.textContent = describeFailure(error);
		showOnly("message");
	}
}

async function start() {
	applyQuery();
	applyTheme();
	prefersDark.addEventListener("change", applyTheme);
	player.addEventListener("stepchange", followPosition);
	player.addEventListener("pointchange", followPosition);

	// `embed.html` loads `tile-trace.js` by itself, which defines the element.
	await customElements.whenDefined("tile-trace");
	addEventListener("hashchange", showFragment);
	await showFragment();
}

void start();
