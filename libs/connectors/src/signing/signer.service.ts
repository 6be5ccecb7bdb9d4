import { createHmac, createPrivateKey, createPublicKey, generateKeyPairSync, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { CustomerSession } from '@redress/api';
import { SECOND, derivedId } from '@redress/contracts';
import { Runtime, Streams } from '@redress/event-store';
import { CONNECTORS_ALGORITHM, CONNECTORS_ISSUER, type Principal } from '@redress/platform';
import { SignJWT, type JSONWebKeySet } from 'jose';
import type { ConnectorsEvent, Secrets } from '../events';
import { secretsStream } from './secrets';

const MAC_BYTES = 16;
const STREAM_ID = 'signing';

const newSecrets = (): Secrets => ({
  privateKey: generateKeyPairSync('ec', { namedCurve: 'P-256' })
    .privateKey.export({ type: 'pkcs8', format: 'pem' })
    .toString(),
  linkSecret: randomBytes(32).toString('base64url'),
});

const keyIdOf = (privateKey: string): string => derivedId('key', privateKey);

/** Signs sessions and links, with secrets that are made on first use and never leave this process's storage. */
@Injectable()
export class Signer {
  private readonly stored: Streams<{ secrets?: Secrets }, ConnectorsEvent>;

  constructor(runtime: Runtime<ConnectorsEvent>) {
    this.stored = new Streams(runtime, secretsStream);
  }

  async session(who: Principal, lifetimeMs: number): Promise<CustomerSession> {
    const { privateKey } = await this.secrets();
    const expiry = Math.floor((Date.now() + lifetimeMs) / SECOND);
    const token = await new SignJWT({ ...who })
      .setProtectedHeader({ alg: CONNECTORS_ALGORITHM, typ: 'JWT', kid: keyIdOf(privateKey) })
      .setIssuer(CONNECTORS_ISSUER)
      .setIssuedAt()
      .setExpirationTime(expiry)
      .sign(createPrivateKey(privateKey));
    return { token, expiresAt: new Date(expiry * SECOND).toISOString(), caseId: who.case };
  }

  async publicKeys(): Promise<JSONWebKeySet> {
    const { privateKey } = await this.secrets();
    const { kty, crv, x, y } = createPublicKey(privateKey).export({ format: 'jwk' });
    return { keys: [{ kty, crv, x, y, kid: keyIdOf(privateKey), alg: CONNECTORS_ALGORITHM, use: 'sig' }] };
  }

  async mac(text: string): Promise<string> {
    const { linkSecret } = await this.secrets();
    return createHmac('sha256', linkSecret).update(text).digest().toString('hex', 0, MAC_BYTES);
  }

  private async secrets(): Promise<Secrets> {
    const { secrets } = await this.stored.proceed(STREAM_ID, (state) =>
      state.secrets ? [] : [{ type: 'SecretsMade', data: { personal: newSecrets() } }],
    );
    if (!secrets) throw new TypeError('The secrets were not stored');
    return secrets;
  }
}
