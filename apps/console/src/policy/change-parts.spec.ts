import { partsOf } from './change-parts';

const address = 'Attn: "Returns" -> Dock 4\nLeeds';

it.each([
  ['DEFECTIVE: the window: 30 days -> 45 days', ['DEFECTIVE: the window', '30 days', '45 days']],
  [`The return address: none -> ${JSON.stringify(address)}`, ['The return address', 'none', address]],
  [`The return address: ${JSON.stringify(address)} -> "York"`, ['The return address', address, 'York']],
])('the change %s is taken apart', (change, parts) => expect(partsOf(change)).toEqual(parts));
