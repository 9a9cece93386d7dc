// Loads a thing once, however many callers ask for it.

/**
 * Makes a function whose calls all share one run of `job`. A run that fails is
 * forgotten, so that the next call can try a broken download again.
 * @template T
 * @param {() => Promise<T>} job
 * @returns {() => Promise<T>}
 */
export function once(job) {
	/** @type {Promise<T> | undefined} */
	let sharedRun;
	return () => {
		sharedRun ??= job().catch((error) => {
			sharedRun = undefined;
			throw error;
		});
		return sharedRun;
	};
}
