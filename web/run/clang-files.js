// Where the site keeps the C++ compiler. The build and the page both read this.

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
 * The version of `@yowasp/clang`, which a test checks. It is part of each file's
 * address, so a browser can keep the files for good.
 */
export const CLANG_VERSION = "22.0.0-git20695-13";

/** The size of the download, which a test checks too. */
export const CLANG_MEGABYTES = 27;

/**
 * A file's path in the site. It ends in `.bin`, because some hosts declare a
 * `.gz` file as compressed, and the browser would then unzip it.
 * @param {string} name
 */
export const clangPath = (name) => `clang/${CLANG_VERSION}/${name}.bin`;
