import { useNotes } from '../../notes.suite';
import { behavesAsAnEventStore } from '../event-store.suite';
import { GroupCommit } from '../group-commit';

const world = useNotes();

describe('the SQLite event store', () =>
  behavesAsAnEventStore(() => ({
    open: async (service) => (await (await world.open()).folder.storageOf(service)).events,
    closeAll: () => world.closeAll(),
  })));

it('commits together the writes that arrive together, and outlives a failed commit', async () => {
  const commit = jest.fn().mockRejectedValueOnce(new Error('disk full')).mockReturnValue([true, false]);
  const group = new GroupCommit(commit);
  await expect(group.submit(0)).rejects.toThrow('disk full');
  expect(await Promise.all([group.submit(1), group.submit(2)])).toEqual([true, false]);
  expect(commit.mock.calls).toEqual([[[0]], [[1, 2]]]);
});

it('refuses a second claim on a folder until the first ends', async () => {
  const [first, second] = [await world.open(), await world.open()];
  first.folder.claimForServing();
  expect(() => second.folder.claimForServing()).toThrow('already serving');
  first.folder.close();
  second.folder.claimForServing();
});

it('refuses a folder in a newer format', async () => {
  world.sql('events', 'PRAGMA user_version = 99');
  await expect(world.open()).rejects.toThrow('newer release');
});
