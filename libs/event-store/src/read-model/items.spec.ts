import { Streams } from '../log/streams';
import { noted, notesStream, useNotes } from '../notes.suite';

const world = useNotes();

it('lists again only the items that changed, and rebuilds them all', async () => {
  const { runtime } = await world.open();
  const reindexed = [];
  // A note's `lists` hold an item and the list that it moves to.
  const streams = new Streams(runtime, {
    ...notesStream,
    name: 'items',
    indexEntries: undefined,
    items: {
      changedBy: ({ data }) => data.lists[0],
      indexEntries({ notes }, item) {
        reindexed.push(item);
        return [{ list: notes.findLast(({ lists }) => lists[0] === item).lists[1], sort: item, item }];
      },
    },
  });
  const move = (...lists) => streams.decide('s', { actor: 'manager:kim' }, noted({ lists }));
  const itemsOn = async (list) => (await streams.list(list)).items.map(({ item }) => item);
  const lists = async () => ({ open: await itemsOn('open'), closed: await itemsOn('closed') });

  for (const item of ['a', 'b', 'c']) await move(item, 'open');
  await lists();
  reindexed.length = 0;
  await move('b', 'closed');
  expect(await lists()).toEqual({ open: ['c', 'a'], closed: ['b'] });
  expect(reindexed).toEqual(['b']);

  await runtime.readModel.rebuild();
  expect(await lists()).toEqual({ open: ['c', 'a'], closed: ['b'] });
});
