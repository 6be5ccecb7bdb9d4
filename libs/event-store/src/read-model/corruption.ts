/** SQLite's codes for a damaged file, and PostgreSQL's for a damaged table or index. */
const CORRUPT = /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX001|XX002)/;

export const isCorruption = (error: unknown): error is { message: string } =>
  typeof error === 'object' && error !== null && 'code' in error && CORRUPT.test(String(error.code));
