import { useNotes } from '../notes.suite';
import { Keyring } from './keyring';

const world = useNotes();

it('lists erased customers once each and in order, whichever service held their key', async () => {
  const { keyring, storage } = (await world.open()).runtime;
  const another = new Keyring('payments', storage.keys);
  const erase = async (holder, customerId) => {
    await holder.seal(customerId, 'a name');
    await holder.erase(customerId, { by: 'kim', at: world.now });
  };
  await keyring.seal('kept', 'a name');
  await erase(keyring, 'cy');
  await erase(keyring, 'ada');
  await erase(another, 'ada');
  await erase(another, 'bo');
  expect(await keyring.erasedCustomers()).toEqual(['ada', 'bo', 'cy']);
  expect(await keyring.erasedCustomers({ after: 'ada', limit: 1 })).toEqual(['bo']);
});
