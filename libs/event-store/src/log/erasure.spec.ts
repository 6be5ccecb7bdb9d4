import { noted, useNotes } from '../notes.suite';

const world = useNotes();

it('does not cache what was being decrypted while its key was destroyed', async () => {
  await (await world.open()).streams.decide('a', { actor: 'kim' }, noted({ personal: 'Ada Lovelace' }));
  const { runtime, streams } = await world.open();
  const open = runtime.log.open.bind(runtime.log);
  jest.spyOn(runtime.log, 'open').mockImplementationOnce(async (envelope) => {
    const event = await open(envelope);
    await runtime.keyring.erase('a', { by: 'kim', at: world.now });
    return event;
  });
  expect((await streams.load('a')).notes).toEqual([{ personal: 'Ada Lovelace' }]);
  expect((await streams.load('a')).notes).toEqual([{}]);
});
