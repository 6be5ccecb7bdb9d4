import { ConfigError, type Settings } from '../config/settings';

/** The pages that may call from a browser. People paste a page's address, so a path or a last slash is dropped. */
export function allowedOriginsIn(settings: Settings): string[] {
  return (settings.optional('REDRESS_ALLOWED_ORIGINS') ?? '')
    .split(/[\s,]+/)
    .filter((entry) => entry !== '')
    .map((entry) => {
      if (/^https?:\/\/[^*]+$/i.test(entry) && URL.canParse(entry)) return new URL(entry).origin;
      throw new ConfigError(
        `REDRESS_ALLOWED_ORIGINS must list origins such as https://shop.example, with no wildcard, not "${entry}".`,
      );
    });
}
