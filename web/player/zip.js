// Compresses a text, so that it can be pasted into a post as part of a snippet.

/**
 * A text, gzipped and in base64.
 * @param {string} text
 */
export async function zipped(text) {
	const plain = new Blob([text]).stream();
	const compressed = plain.pipeThrough(new CompressionStream("gzip"));
	const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
	// `btoa` takes a string with one character for each byte.
	const characters = Array.from(bytes, (byte) => String.fromCharCode(byte));
	return btoa(characters.join(""));
}
