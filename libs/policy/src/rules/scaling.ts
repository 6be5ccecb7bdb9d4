/** `amount` times `part / whole`, to the nearest minor unit with a half rounded up. */
export const scaled = (amount: number, part: number, whole: number): number =>
  whole === 0 ? 0 : Number((2n * BigInt(amount) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
