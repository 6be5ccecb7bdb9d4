import { isPublic } from './addresses.guard';

it.each([
  '127.0.0.1',
  '0.0.0.0',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '169.254.0.1',
  '100.64.0.1',
  '224.0.0.1',
  '::',
  '::1',
  'fd00::1',
  'fe80::1',
  '::ffff:10.0.0.1',
  '64:ff9b::a00:1',
  '2002:a00:1::',
])('%s is private', (address) => expect(isPublic(address)).toBe(false));

it.each(['172.32.0.1', '2a00::1', '::ffff:172.32.0.1'])('%s is public', (address) =>
  expect(isPublic(address)).toBe(true),
);
