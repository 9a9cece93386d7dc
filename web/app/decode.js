// The text of a file, in whichever encoding it has.

/** @param {Uint8Array} bytes @returns {string | undefined} none unless it is text in UTF-8, UTF-16 or CP949 */
export function decode(bytes) {
  const head = bytes.subarray(0, 2000);
  const zeros = (/** @type {number} */ parity) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  // Without a mark, UTF-16 shows in the zero that comes with each ASCII character. Zeros are empty cells too,
  // but then some capital has a neighbour that is no zero.
  const isNarrow = /^(..)*?([A-Z][A-Z ,\t\r\n]|[ ,\t\r\n][A-Z])/s.test(String.fromCharCode(...head));
  const isWide = zeros(0) + zeros(1) > head.length / 8 && !isNarrow && bytes.length % 2 === 0;
  const isLittle = (bytes[0] === 0xff && bytes[1] === 0xfe) || (isWide && zeros(1) > zeros(0));
  const isBig = (bytes[0] === 0xfe && bytes[1] === 0xff) || isWide;
  // The web's "euc-kr" is CP949.
  for (const encoding of isLittle ? ["utf-16le"] : isBig ? ["utf-16be"] : ["utf-8", "euc-kr"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      // A zero may be an empty cell, but with other control characters it marks a binary file.
      const isBinary = text.includes("\0") && [..."\x01\x02\x03\x04\x05\x06\x07\x08"].some((c) => text.includes(c));
      return isBinary ? undefined : text;
    } catch {
      // Not this encoding.
    }
  }
  return undefined;
}
