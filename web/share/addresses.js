// Reads the addresses that an author brings back: of an uploaded picture, and
// of a saved pen.

/** In characters. A signed address of an upload has about a thousand. */
export const MAX_ADDRESS_LENGTH = 8_000;

/**
 * The address of each picture in a text of Markdown or HTML.
 * @param {string} text
 */
function picturesIn(text) {
	const inMarkdown = [
		...text.matchAll(
			/!\[[^\]]*\]\((?:\s*<([^>]*)>[^)]*|((?:[^()]|\([^()]*\))*))\)/g,
		),
	].map(
		([, bracketed, bare]) =>
			bracketed ?? bare.trim().replace(/\s("[^"]*"|'[^']*')$/, ""),
	);
	const inHtml = [...new DOMParser().parseFromString(text, "text/html").images];
	return [
		...inMarkdown,
		...inHtml.map((image) => image.getAttribute("src") ?? ""),
	];
}

/**
 * Editors give a whole line of Markdown or HTML, and that is what people copy.
 * @param {string} text
 * @returns {{ address: string, fault?: "image_empty" | "image_relative" | "image_local" | "image_unread" | "image_several" }}
 */
export function pictureAddress(text) {
	const [picture = text, another] = picturesIn(text);
	const address = picture.trim();
	if (!address) return { address, fault: "image_empty" };
	// No address has these, but an editor's own markup does, such as Tistory's
	// `[##_Image|…_##]`.
	if (/^[[<!]|\]\(/.test(address))
		return { address: "", fault: "image_unread" };
	const [first, second = another] = address.split(/\s(?=https?:)/i);
	if (second !== undefined)
		return { address: first.trim(), fault: "image_several" };
	if (/^(https?:)?\/\/[^\s/]/i.test(address)) return { address };
	// Such as `blob:` while an upload lasts, `file:` or `C:`.
	return /^[a-z][a-z\d+.-]*:/i.test(address)
		? { address: "", fault: "image_local" }
		: { address, fault: "image_relative" };
}

/**
 * velog's line for a pen, or none if this is no saved pen's address. A private
 * pen has a token after its id.
 * @param {string} text
 */
export function penLine(text) {
	const [, owner, slug] =
		text.match(
			/(?:^|[\s/"'.])codepen\.io\/((?:editor\/)?(?:team\/)?[\w-]+)\/(?:pen|full|details|embed(?:\/preview)?)\/([\w-]+(?:\/[\w-]+)?)/i,
		) ?? [];
	return owner && `!codepen[${owner}/embed/${slug}]`;
}
