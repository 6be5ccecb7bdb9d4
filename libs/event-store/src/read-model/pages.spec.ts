import { noted, useNotes } from '../notes.suite';

const world = useNotes();

it('ends a page early by its bytes, and gives every item once', async () => {
  const { streams } = await world.open();
  const characters = { a: 200_000, b: 100_000, c: 100_000, d: 400_000, e: 1 };
  for (const id of Object.keys(characters)) await streams.decide(id, { actor: 'manager:kim' }, noted());
  const pages = [];
  let cursor;
  do {
    const { items, next } = await streams.pageOfViews('all', { cursor, oldestFirst: true }, ({ id }) => ({
      id,
      text: '壊'.repeat(characters[id]),
    }));
    pages.push(items.map(({ id }) => id).join(''));
    cursor = next;
  } while (cursor);
  expect(pages).toEqual(['ab', 'c', 'd', 'e']);
});
