/** `Storages`: all five services' storage. */
export const STORAGES = Symbol('Storages');
/** `Logs` that last as long as the process, so whoever injects them must decrypt nothing. */
export const LASTING_LOGS = Symbol('Logs');
/** The folder for files that can be made again from the logs, or `undefined` where there is none. */
export const CACHE_FOLDER = Symbol('CacheFolder');
export const SURROUNDINGS = Symbol('Surroundings');
