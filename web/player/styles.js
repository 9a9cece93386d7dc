// The player's style sheet. It is adopted, and not a <style> element, so that
// all players share one copy and a content security policy does not block it.

import gameCss from "./play/style.css?inline";
import playerCss from "./style.css?inline";
import walkLayoutCss from "./walk/layout.css?inline";
import walkCss from "./walk/style.css?inline";

const sheet = new CSSStyleSheet();
sheet.replaceSync([playerCss, walkCss, walkLayoutCss, gameCss].join("\n"));

/** @param {ShadowRoot} root */
export function adoptStyles(root) {
	root.adoptedStyleSheets = [sheet];
}
