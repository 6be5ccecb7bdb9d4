import { MINUTE } from '@redress/contracts/browser';

/** A plain link cannot carry the token, so a file is fetched and then handed to the browser. */
export async function save(response: Response, name: string): Promise<void> {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(await response.blob()),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}
