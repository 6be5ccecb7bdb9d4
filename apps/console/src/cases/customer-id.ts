/** The id that an import gives whoever has this address. It is worked out here, so that no URL holds the address. */
export async function customerIdOf(email: string): Promise<string> {
  const text = new TextEncoder().encode(JSON.stringify([email.toLowerCase()]));
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', text));
  return `cus_${Array.from(digest.slice(0, 12), (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
