/** The web origins that may call over MCP. */
export class AllowedOrigins {
  /** With none listed, only the origin that a request was sent to is allowed. */
  constructor(private readonly listed: readonly string[]) {}

  /** `hosts` are the names that the request was sent to. A proxy may have ended TLS, so the scheme is unknown. */
  allows(origin: string, hosts: readonly string[]): boolean {
    if (this.listed.length > 0) return this.listed.includes(origin);
    return hosts.some((host) =>
      ['http', 'https'].some((scheme) => originOf(`${scheme}://${host}`) === origin),
    );
  }
}

/** The origin as a browser writes it. Undefined unless the text is a scheme and a host, with no path. */
export function originOf(text: string): string | undefined {
  if (!URL.canParse(text)) return undefined;
  const { protocol, host, href } = new URL(text);
  const origin = `${protocol}//${host}`;
  return host !== '' && [origin, `${origin}/`].includes(href) ? origin : undefined;
}
