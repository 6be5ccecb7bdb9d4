/** The MCP SDK's codes for a request that timed out, and for a handshake that the client closed at its deadline. */
const TIMEOUT_CODES: unknown[] = [-32001, -32000];

const fieldOf = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

/** Says in an operator's words why the MCP client failed. An answer's body is left out, since a proxy's is a whole page. */
export function describeFailure(error: unknown, url: URL): string {
  const at = `${url.origin}${url.pathname}`;
  const code = fieldOf(error, 'code');
  if (code === 401 || code === 403) return `Kyno refused the token (HTTP ${code})`;
  if (code === 404) return `Kyno has no MCP endpoint at ${at} (HTTP 404); its path is /mcp/`;
  if (typeof code === 'number' && code >= 300) return `Kyno at ${at} answered HTTP ${code}`;
  if (TIMEOUT_CODES.includes(code) || fieldOf(error, 'name') === 'AbortError')
    return `Kyno is unreachable at ${at}: it timed out`;
  // `fetch` says only "fetch failed", and keeps the reason in `cause`.
  const cause = fieldOf(error, 'cause');
  const reason = fieldOf(cause, 'code') ?? fieldOf(cause, 'message');
  if (typeof reason === 'string') return `Kyno is unreachable at ${at}: ${reason}`;
  return `Kyno's answer cannot be used: ${String(fieldOf(error, 'message'))}`;
}
