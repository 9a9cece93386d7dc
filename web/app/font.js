// The page's typeface, Pretendard. It is added from a script and not from the
// style sheet, so that its download does not delay the first answer. The
// system's font stands in until it comes.

import regularUrl from "pretendard/dist/web/static/woff2-subset/Pretendard-Regular.subset.woff2?url";
import semiBoldUrl from "pretendard/dist/web/static/woff2-subset/Pretendard-SemiBold.subset.woff2?url";

/** Each file serves a range of weights, so that two downloads are enough. */
const FONT_FILES = [
	{ url: regularUrl, weight: "400 500" },
	{ url: semiBoldUrl, weight: "600 800" },
];

export function addFont() {
	for (const { url, weight } of FONT_FILES) {
		const font = new FontFace("Pretendard", `url(${url})`, {
			weight,
			display: "swap",
		});
		document.fonts.add(font);
	}
}
