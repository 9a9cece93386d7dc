// Turns base64 into bytes, for packed wasm modules, walks and pictures.

/**
 * A plain loop, since `Uint8Array.from` is slow on a long string.
 * @param {string} base64
 */
export function decodeBase64(base64) {
	const text = atob(base64);
	const bytes = new Uint8Array(text.length);
	for (let index = 0; index < text.length; index++) {
		bytes[index] = text.charCodeAt(index);
	}
	return bytes;
}
