// What to paste into a post. Each is one line that Markdown leaves alone, and
// that asks nothing of Liquid but a path.

/** @import { Link } from "../model/link.js" */
/** @import { Post } from "./post.js" */

import { attributesOf } from "../model/extras.js";
import { encodeLink } from "../model/link.js";
import { labelOfVersus } from "../model/mistakes.js";
import { noteMapOf } from "../model/notes.js";
import { isHidden } from "../player/framing.js";
import { attributesOfFraming } from "../player/framing-attributes.js";
import { lettersIn } from "../player/pace.js";

/**
 * The version of the downloaded file. It holds its own player, so no later
 * release has to read it.
 */
const FILE_VERSION = 1;
/** In pixels: its sentence and titles. */
const ROOM_FOR_VERSUS = 100;
const ROOM_FOR_LISTING = 220;
const CAPTION = { line: 22, lettersPerLine: 34, usualLines: 2 };

/** @param {string} text */
const escapeHtml = (text) =>
	text.replace(/[&"<>{\n]| (?= )/g, (c) =>
		c === "&" ? "&amp;" : `&#${c.charCodeAt(0)};`,
	);

/** @param {string} url */
const escapeForMarkdown = (url) =>
	url.replace(/[\s()<>{*\\]/g, (c) =>
		c < "\x80"
			? `%${c.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`
			: encodeURI(c),
	);

/** The folder that the page is served from. */
const site = () => new URL(".", location.href).href;

/** Whether only this machine or its network can reach the page. */
export function isPrivateAddress() {
	return /^(localhost|.*\.(localhost|local)|\[::1\]|(0|10|127)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/.test(
		location.hostname,
	);
}

/**
 * @param {Post} post
 * @returns {Record<string, string>}
 */
function options({ language, theme, autoplay, isBare, speed }) {
	return {
		lang: language,
		theme,
		...(autoplay && { autoplay: "", loop: "" }),
		...(isBare && { controls: "none" }),
		...(speed !== 1 && { speed: String(speed) }),
	};
}

/**
 * The attributes of the post's element. One that is undefined is left out.
 * @param {Post} post
 * @returns {Record<string, string | undefined>}
 */
export function attributes(post) {
	const { puzzle, rows, step, point, versus, language } = post;
	return {
		puzzle,
		board: rows.join("/"),
		...attributesOf(post, labelOfVersus(language, versus)),
		walk: post.walk?.packed,
		mode: post.isPlayed ? "play" : undefined,
		// Left to itself, a comparison opens where it differs.
		step: step > 0 || versus ? String(step) : undefined,
		point,
		...attributesOfFraming(post.framing),
		...options(post),
	};
}

/**
 * For where scripts do not run, as in a feed reader.
 * @param {Post} post
 */
const asText = ({ rows, summary }) =>
	`<p><code>${rows.join("<br>")}</code><br>${escapeHtml(summary)}</p>`;

/** @param {Post} post */
function tag(post) {
	const list = Object.entries(attributes(post)).flatMap(([name, value]) =>
		value === undefined ? [] : `${name}="${escapeHtml(value)}"`,
	);
	return `<tile-trace ${list.join(" ")}>${asText(post)}</tile-trace>`;
}

/** @param {Post} post */
export const pageUrl = (post) =>
	`${escapeForMarkdown(site())}#${encodeLink(post.link)}`;

/**
 * The address of the iframe's page. A link cannot hold a framing, so the query does.
 * @param {Post} post
 */
export function embedUrl(post) {
	const { link, framing } = post.embedded;
	const settings = { ...options(post), ...attributesOfFraming(framing) };
	const query = Object.entries(settings).map(
		([name, value]) => `${name}=${value.replaceAll(" ", "+") || 1}`,
	);
	const page = `${escapeForMarkdown(site())}embed.html`;
	return `${page}?${query.join("&")}#${encodeLink(link)}`;
}

/** The script as this site serves it. */
export const hostedScript = () =>
	`<script src="${escapeHtml(site())}tile-trace.js" defer></script>`;
/** A copy on a Jekyll site, which puts its own base path in front. */
export const JEKYLL_SCRIPT = `<script src="{{ '/assets/tile-trace.js' | relative_url }}" defer></script>`;

/**
 * In a `div`, which makes it one block of raw HTML to Markdown.
 * @param {Post} post
 * @param {string} [script] none if the post has it already
 */
export const element = (post, script = "") =>
	`<div>${tag(post)}${script}</div>`;

/**
 * What CodePen is given: a player that fills its frame.
 * @param {Post} post
 * @param {string} script
 */
export const pen = (post, script) => ({
	title: post.title,
	html: `<style>body{margin:0}tile-trace{height:100vh}</style>${tag(post)}${script}`,
});

/**
 * In pixels: what the author's longest caption needs on a phone, beyond the
 * usual room.
 * @param {Link} link
 */
function roomForCaptions({ notes }) {
	const linesOf = (/** @type {string} */ text) =>
		text
			.split("\n")
			.reduce(
				(sum, line) =>
					sum + Math.ceil(lettersIn(line) / CAPTION.lettersPerLine),
				0,
			);
	const captions = Object.entries(noteMapOf(notes)).filter(([key]) =>
		key.startsWith("caption"),
	);
	return (
		Math.max(
			0,
			...captions.map(([, text]) => linesOf(text) - CAPTION.usualLines),
		) * CAPTION.line
	);
}

/** @param {Post} post */
export function iframe(post) {
	const { framing } = post;
	const [firstRow, lastRow] = framing.crop?.rows ?? [0, post.rows.length - 1];
	const rowCount = lastRow - firstRow + 1;
	const forBoard = Math.min(640, Math.max(360, 280 + 56 * rowCount));
	const hasListing = post.method && !isHidden(framing, "code");
	const height =
		forBoard +
		(post.versus ? ROOM_FOR_VERSUS : 0) +
		(hasListing ? ROOM_FOR_LISTING : 0) +
		roomForCaptions(post.link);
	return `<div><iframe src="${escapeHtml(embedUrl(post))}" title="${escapeHtml(post.title)}" width="100%" height="${height}" style="border:0" loading="lazy" allow="clipboard-write"></iframe><noscript>${asText(post)}</noscript></div>`;
}

/**
 * @param {Post} post
 * @param {{ address: string, alt: string }} picture
 * @param {boolean} isLinked
 */
export function markdownImage(post, { address, alt }, isLinked) {
	const words = alt
		.replace(/\s+/g, " ")
		.replace(/[\\[\]*_`<>&{~$|]/g, (c) => `&#${c.charCodeAt(0)};`);
	// Jekyll fills in an expression such as `{{ site.baseurl }}` before Markdown
	// sees it.
	const parts = address.split(/(\{\{.*?\}\})/);
	const image = `![${words}](${parts.map((part, at) => (at % 2 ? part : escapeForMarkdown(part))).join("")})`;
	return isLinked ? `[${image}](${pageUrl(post)})` : image;
}

/**
 * The player and the board in one file that needs no network.
 * @param {Post} post
 * @param {string} script the text of `tile-trace.js`
 */
export function standalone(post, script) {
	return `<!doctype html>
<html lang="${post.language}" data-tiletrace-file="${FILE_VERSION}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${post.theme === "auto" ? "light dark" : post.theme}">
<title>${escapeHtml(post.title)}</title>
<main style="max-width:${post.walk ? 1100 : 760}px;margin:16px auto">${tag(post)}</main>
<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>
</html>
`;
}
