/** `Storages`: all five services' storage. */
export const STORAGES = Symbol('Storages');
/** `Logs` that last as long as the process, so whoever injects them must decrypt nothing. */
export const LASTING_LOGS = Symbol('Logs');
export const SURROUNDINGS = Symbol('Surroundings');
