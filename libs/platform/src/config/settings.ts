import { ConfigError } from '@redress/contracts';

export { ConfigError };

/** Reads environment variables. Each error names the variable and says what would be right. */
export class Settings {
  constructor(private readonly env: NodeJS.ProcessEnv) {}

  /** An empty variable counts as unset, as Compose and Helm leave it. */
  optional(name: string): string | undefined {
    const value = this.env[name]?.trim();
    return value === '' ? undefined : value;
  }

  required(name: string, because: string): string {
    const value = this.optional(name);
    if (value === undefined) throw new ConfigError(`${name} must be set, because ${because}.`);
    return value;
  }

  /** Taken exactly as it is, since whoever signs with it trims nothing either. */
  secret(name: string, minBytes: number): string | undefined {
    const value = this.optional(name) && this.env[name];
    if (value === undefined || Buffer.byteLength(value) >= minBytes) return value;
    throw new ConfigError(`${name} must be at least ${minBytes} bytes long.`);
  }

  oneOf<const Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const value = this.optional(name);
    const choice = choices.find((each) => each === value);
    if (value === undefined || choice) return choice;
    throw new ConfigError(`${name} must be one of ${choices.join(', ')}, not "${value}".`);
  }

  integer(name: string, min: number, max: number): number | undefined {
    const value = this.optional(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new ConfigError(`${name} must be a whole number from ${min} to ${max}, not "${value}".`);
  }

  url(name: string): URL | undefined {
    this.checkScheme(name, ['http', 'https']);
    const value = this.optional(name);
    if (value === undefined) return undefined;
    if (URL.canParse(value)) return new URL(value);
    throw new ConfigError(`${name} is not a valid URL.`);
  }

  /** A URL for `fetch`, which refuses one with a password, and quotes it in the error. */
  endpoint(name: string): URL | undefined {
    const url = this.url(name);
    if (url?.username || url?.password) throw new ConfigError(`${name} must hold no name or password.`);
    return url;
  }

  /** The value is left out of the error, since a URL can hold a password. */
  checkScheme(name: string, schemes: readonly string[]): void {
    const value = this.optional(name);
    const prefixes = schemes.map((scheme) => `${scheme}://`);
    if (value === undefined || prefixes.some((prefix) => value.startsWith(prefix))) return;
    throw new ConfigError(`${name} must be a URL that starts with ${prefixes.join(' or ')}.`);
  }
}
