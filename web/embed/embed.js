// The page inside an iframe. Its fragment is a link's, and its query gives the
// element's other attributes.

/** @import { Link } from "../model/link.js" */
/** @import { TileTrace } from "../player/element.js" */

import { languageOf } from "../locales/format.js";
import { say } from "../locales/page.js";
import { attributesOf, setAttributes } from "../model/extras.js";
import { decodeLink, encodeLink, LinkError } from "../model/link.js";
import { labelOfVersus } from "../model/mistakes.js";
import { listedAs, recordMethod } from "../run/method.js";

const player = /** @type {TileTrace} */ (document.querySelector("tile-trace"));
const message = /** @type {HTMLElement} */ (document.querySelector("p"));
const anchor = /** @type {HTMLAnchorElement} */ (document.querySelector("a"));

const query = new URLSearchParams(location.search);
const language = languageOf(query.get("lang") ?? navigator.language);
document.documentElement.lang = player.lang = language;
anchor.textContent = say(language, "link_open_page");
for (const name of ["theme", "speed", "autoplay", "loop", "controls"]) {
	const value = query.get(name);
	if (value !== null && value !== "0" && value !== "false")
		player.setAttribute(name, value);
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
function followTheme() {
	const theme = query.get("theme");
	document.body.classList.toggle(
		"dark",
		theme === "dark" || (theme !== "light" && darkSystem.matches),
	);
}

/**
 * A link holds no recording, so the method is run here.
 * @param {Link} link
 */
async function walkOf({ puzzle, rows, method }) {
	if (!method) return undefined;
	return listedAs(
		await recordMethod(puzzle, rows, new AbortController().signal),
		puzzle,
		method,
		language,
	);
}

async function show() {
	try {
		const { hash } = location;
		const link = decodeLink(hash.slice(1));
		const walk = await walkOf(link);
		if (hash !== location.hash) return;
		player.walk = walk;
		setAttributes(player, attributesOf({}));
		setAttributes(player, { mode: link.isPlayed ? "play" : undefined });
		player.setAttribute("puzzle", link.puzzle);
		player.setAttribute("board", link.rows.join("/"));
		setAttributes(
			player,
			attributesOf(link, labelOfVersus(language, link.versus)),
		);
		player.setAttribute("step", String(link.step));
		player.point = link.point;
		const follow = (
			/** @type {{ step: number, point?: string }} */ { step, point },
		) =>
			anchor.setAttribute("href", `./#${encodeLink({ ...link, step, point })}`);
		follow(link);
		onStep = () => link.isPlayed || follow(player);
		message.hidden = true;
	} catch (error) {
		message.textContent =
			error instanceof LinkError
				? error.describe(language)
				: say(language, "link_not_walked", { cause: String(error) });
		message.hidden = false;
	}
	player.hidden = anchor.hidden = !message.hidden;
}

let onStep = () => {};
for (const type of ["stepchange", "pointchange"])
	player.addEventListener(type, () => onStep());
darkSystem.onchange = followTheme;
followTheme();
customElements.whenDefined("tile-trace").then(() => {
	show();
	addEventListener("hashchange", show);
});
