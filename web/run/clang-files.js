/**
 * All that clang needs to start. The build gzips each into the site's `clang/`
 * folder.
 */
export const CLANG_FILES = [
	"bundle.js",
	"llvm-resources.tar",
	"llvm.core.wasm",
	"llvm.core2.wasm",
	"llvm.core3.wasm",
	"llvm.core4.wasm",
];

/**
 * That of the package, which a test checks. Each has its own addresses, so a
 * browser can keep them for good.
 */
export const CLANG_VERSION = "22.0.0-git20695-13";
export const CLANG_MEGABYTES = 27;

/**
 * A name that ends in `.gz` would make some hosts call it compressed, and the
 * browser unzip it.
 * @param {string} name
 */
export const clangPath = (name) => `clang/${CLANG_VERSION}/${name}.bin`;
