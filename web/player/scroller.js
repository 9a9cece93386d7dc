// Keeps the listing's current line and the strip's current thumbnail in sight.
// A template cannot say where an element is scrolled to.
//
// Only the listing or the strip scrolls. `scrollIntoView` would move the page
// too.

export class Scroller {
	#root;
	/**
	 * The thumbnail that was last centred. Until another is current, the reader
	 * may scroll the strip freely.
	 * @type {HTMLElement | null}
	 */
	#centredThumbnail = null;
	/** The boards' size changes whenever the listing's does. */
	#resizeObserver = new ResizeObserver(() => this.#showCurrentLine());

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
		this.#showCurrentLine();
		this.#centreCurrentThumbnail();
	}

	/**
	 * @param {string} selector
	 * @returns {HTMLElement | null}
	 */
	#find(selector) {
		return this.#root.querySelector(selector);
	}

	#showCurrentLine() {
		const line = this.#find(".listing [aria-current]");
		const listing = line?.parentElement;
		if (!line || !listing) return;
		const top = line.offsetTop - listing.scrollTop;
		const spareHeight = listing.clientHeight - line.offsetHeight;
		const isInSight = top >= 0 && top <= spareHeight;
		if (!isInSight) listing.scrollTop = line.offsetTop - spareHeight / 2;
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
