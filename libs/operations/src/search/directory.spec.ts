import { Directory } from './directory';

const directory = new Directory();
for (const [id, name, email] of [
  ['annabel', 'Annabel Lee-Straße', 'a.lee@example.com'],
  ['anna', 'Anna Lee', 'lee@example.com'],
  ['zoe', 'Zoë O’Neil', 'Zoe+shop@Example.org'],
  ['wang', '王小明', 'wang@example.net'],
])
  directory.record(id, { name, email });

it.each([
  ['lee anna', ['anna', 'annabel']],
  ['strasse', ['annabel']],
  ["ZOE\u00a0o'neil", ['zoe']],
  ['Zoe\u0308 oneil\u200b', ['zoe']],
  ['小明', ['wang']],
  ['lee@example.com', ['anna']],
  ['mailto:zoe+shop@example.org', ['zoe']],
  ['@example.net', ['wang']],
  ['nna', []],
  ['...', []],
])('finds for %j the customers %j', (query, ids) => expect(directory.find(query, 10)).toEqual(ids));

it('keeps a whole name ahead of any number of longer ones', () =>
  expect(directory.find('anna', 1)).toEqual(['anna']));

it('forgets a customer with no profile', () => {
  directory.record('gone', { name: 'Gone', email: 'gone@example.com' });
  directory.record('gone', undefined);
  expect(directory.find('gone', 10)).toEqual([]);
});
