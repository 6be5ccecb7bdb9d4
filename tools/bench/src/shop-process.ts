import { EmbeddedShop } from './embedded-shop';

export type Instruction =
  | { to: 'open'; folder: string }
  | { to: 'stock'; from: number; until: number }
  | { to: 'verify'; cases: number }
  | { to: 'settle' | 'report' | 'close' };

export interface ShopReport {
  url: string;
  cpuMs: number;
}

let shop: EmbeddedShop;

/** A child process that is nothing but the server, so that no client shares its thread. */
export async function runShop(instruction: Instruction): Promise<ShopReport> {
  if (instruction.to === 'open') shop = await EmbeddedShop.open(instruction.folder);
  if (instruction.to === 'stock') await shop.stock(instruction.from, instruction.until);
  if (instruction.to === 'verify') shop.verify(instruction.cases);
  if (instruction.to === 'settle') await shop.settle();
  if (instruction.to === 'close') await shop.host.stop();
  const { user, system } = process.cpuUsage();
  return { url: shop.host.url, cpuMs: (user + system) / 1000 };
}
