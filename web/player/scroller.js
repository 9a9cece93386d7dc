// Keeps the listing's current line, the cursor of the list of calls and the
// strip's current thumbnail in sight. A template cannot say where an element is
// scrolled to.
//
// Only the list or the strip scrolls. `scrollIntoView` would move the page too.

export class Scroller {
	#root;
	/**
	 * The thumbnail that was last centred. Until another is current, the reader
	 * may scroll the strip freely.
	 * @type {HTMLElement | null}
	 */
	#centredThumbnail = null;
	/** The boards' size changes whenever that of a walk's lists does. */
	#resizeObserver = new ResizeObserver(() => this.#showCurrentRows());

	/** @param {ShadowRoot} root */
	constructor(root) {
		this.#root = root;
	}

	connect() {
		const boards = this.#find(".boards");
		if (boards) this.#resizeObserver.observe(boards);
	}

	disconnect() {
		this.#resizeObserver.disconnect();
	}

	/** Call this once a new position has been rendered. */
	follow() {
		this.#showCurrentRows();
		this.#centreCurrentThumbnail();
	}

	/**
	 * @param {string} selector
	 * @returns {HTMLElement | null}
	 */
	#find(selector) {
		return this.#root.querySelector(selector);
	}

	#showCurrentRows() {
		showRow(this.#find(".listing [aria-current]"));
		showRow(this.#find(".calls [data-cursor]"));
	}

	#centreCurrentThumbnail() {
		const thumbnail = this.#find('.strip [aria-current="true"]');
		if (thumbnail === this.#centredThumbnail) return;
		this.#centredThumbnail = thumbnail;
		// Measuring before the frame would cost a layout.
		requestAnimationFrame(() => {
			const strip = thumbnail?.parentElement;
			if (!thumbnail || !strip) return;
			const spareWidth = strip.clientWidth - thumbnail.offsetWidth;
			strip.scrollLeft = thumbnail.offsetLeft - spareWidth / 2;
		});
	}
}

/**
 * Scrolls a row to the middle of its list, unless it is in sight.
 * @param {HTMLElement | null} row
 */
function showRow(row) {
	const list = row?.parentElement;
	if (!row || !list) return;
	const top = row.offsetTop - list.scrollTop;
	const spareHeight = list.clientHeight - row.offsetHeight;
	const isInSight = top >= 0 && top <= spareHeight;
	if (isInSight) return;
	// The list then starts at the top of a row, and not halfway down one.
	const wantedTop = row.offsetTop - spareHeight / 2;
	let topRow = row;
	while (topRow.previousElementSibling instanceof HTMLElement) {
		if (topRow.previousElementSibling.offsetTop < wantedTop) break;
		topRow = topRow.previousElementSibling;
	}
	list.scrollTop = topRow.offsetTop;
}
