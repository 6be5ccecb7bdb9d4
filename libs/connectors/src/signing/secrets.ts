import type { StreamKind } from '@redress/contracts';
import type { ConnectorsEvent, Secrets } from '../events';

/** The secrets are sealed with a key of their own, so `redress erase` with this id replaces them. */
const SECRETS_OWNER = 'redress:signing-key';

export const secretsStream: StreamKind<{ secrets?: Secrets }, ConnectorsEvent> = {
  name: 'secrets',
  initial: () => ({}),
  evolve: (state, { type, data }) => (type === 'SecretsMade' ? { secrets: data.personal } : state),
  customerOf: () => SECRETS_OWNER,
};
