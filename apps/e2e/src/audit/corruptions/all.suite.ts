import { AMOUNTS } from './amounts.suite';
import { AUTHORITY } from './authority.suite';
import { EVIDENCE } from './evidence.suite';
import { RECORDS } from './records.suite';

/**
 * A row gives the code or codes, the corruption, how to plant it, and how many refunds it touches if not one.
 * The log is chained again before the audit, so no hash gives a corruption away.
 */
export const CORRUPTIONS = [...AMOUNTS, ...AUTHORITY, ...EVIDENCE, ...RECORDS];
