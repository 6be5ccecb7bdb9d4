export const DEFAULT_PORT = 3000;
export const CONSOLE_PATH = '/console/';

/** A browser sends no fragment, so the token reaches no server's or proxy's log. */
export const signInLink = (url: string, token: string): string =>
  new URL(`${CONSOLE_PATH}#token=${token}`, url).href;
