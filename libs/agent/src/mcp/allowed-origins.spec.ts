import { Settings } from '@redress/platform';
import { McpOrigins } from './mcp.config';

const configured = (origins?: string) => new McpOrigins(new Settings({ REDRESS_MCP_ORIGINS: origins }));

it.each([
  ['http://127.0.0.1:3000', '127.0.0.1:3000', true],
  ['http://[::1]:3000', '[::1]:3000', true],
  ['https://shop.example', 'shop.example', true],
  ['https://shop.example', 'Shop.Example:443', true],
  ['http://127.0.0.1:8080', '127.0.0.1:3000', false],
  ['https://shop.example.other.example', 'shop.example', false],
  ['null', 'shop.example', false],
  ['', '', false],
])('by default, whether "%s" may call the host "%s" is %s', (origin, host, allowed) =>
  expect(configured().allows(origin, [host])).toBe(allowed),
);

it('allows the listed origins alone, so that a name rebound to this server is refused', () => {
  const origins = configured('https://Desk.example:443/, chrome-extension://abc');
  expect(origins.allows('https://desk.example', ['shop.example'])).toBe(true);
  expect(origins.allows('chrome-extension://abc', ['shop.example'])).toBe(true);
  expect(origins.allows('http://desk.example', ['shop.example'])).toBe(false);
  expect(origins.allows('http://rebound.example', ['rebound.example'])).toBe(false);
});

it.each(['*', 'desk.example', 'localhost:3000', 'https://desk.example/app'])(
  'refuses the setting %s',
  (text) => expect(() => configured(text)).toThrow('REDRESS_MCP_ORIGINS must list origins'),
);
