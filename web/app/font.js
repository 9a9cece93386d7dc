// The page's own face. It is asked for once the first answer is on show, and
// the system's does until it comes.

import regular from "pretendard/dist/web/static/woff2-subset/Pretendard-Regular.subset.woff2?url";
import bold from "pretendard/dist/web/static/woff2-subset/Pretendard-SemiBold.subset.woff2?url";

export function addFont() {
	for (const [address, weight] of [
		[regular, "400 500"],
		[bold, "600 800"],
	])
		document.fonts.add(
			new FontFace("Pretendard", `url(${address})`, {
				weight,
				display: "swap",
			}),
		);
}
