// Keeps a webhook from reaching into the network that Redress runs in.
import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

export class PrivateAddress extends Error {
  override readonly message = 'The address is private, and REDRESS_WEBHOOKS_ALLOW_PRIVATE is not set';
}

/** An IPv4 address inside an IPv6 one is judged as what it is. */
export const isPublic = (address: string): boolean => ipaddr.process(address).range() === 'unicast';

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');

/** Node asks no look-up function about a host that is an address already. */
export const namesPrivateAddress = (url: URL): boolean => isIP(hostOf(url)) !== 0 && !isPublic(hostOf(url));

/** The connection goes to the very addresses that were checked, so a name cannot change its answer in between. */
export const publicLookup: LookupFunction = (hostname, options, done) =>
  lookup(hostname, { ...options, all: true }, (error, addresses) => {
    const [first] = error ? [] : addresses;
    if (!first) done(error, []);
    else if (!addresses.every(({ address }) => isPublic(address))) done(new PrivateAddress(), []);
    else done(null, options.all ? addresses : first.address, first.family);
  });

/** A name that cannot be resolved yet passes, since each attempt checks again. */
export const leadsToPrivateAddress = (url: URL): Promise<boolean> =>
  new Promise((resolve) =>
    publicLookup(hostOf(url), {}, (error) => resolve(error instanceof PrivateAddress)),
  );
