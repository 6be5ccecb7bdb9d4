/** The user can mend this, so a command shows its message and no stack. */
export class ConfigError extends Error {}
