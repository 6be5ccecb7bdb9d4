export { checksFor } from './checks';
export type { Finding } from './finding';
