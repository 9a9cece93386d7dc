/**
 * Does `job` once, or again after a failure.
 * @template T
 * @param {() => Promise<T>} job
 */
export function once(job) {
	/** @type {Promise<T> | undefined} */
	let doing;
	return () => {
		doing ??= job().catch((error) => {
			doing = undefined;
			throw error;
		});
		return doing;
	};
}
