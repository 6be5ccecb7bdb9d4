import { Settings } from '@redress/platform';
import { MailConfig } from './mail.config';

const configWith = (changes) =>
  new MailConfig(
    new Settings({
      REDRESS_SMTP_URL: 'smtp://help@shop.example:p%23ss@mail.example',
      REDRESS_IMAP_URL: 'imaps://help:secret@mail.example/Support/New',
      REDRESS_MAIL_FROM: 'Shop support <help@shop.example>',
      REDRESS_PUBLIC_URL: 'https://support.shop.example',
      ...changes,
    }),
  );

it('takes an address as the user, and insists on TLS away from this machine', () =>
  expect(configWith({})).toMatchObject({
    outgoing: {
      server: {
        host: 'mail.example',
        port: 587,
        tls: 'starttls',
        auth: { user: 'help@shop.example', pass: 'p#ss' },
      },
    },
    incoming: { port: 993, tls: 'implicit', path: 'Support/New' },
  }));

it.each([
  [{ REDRESS_SMTP_URL: 'smtp://help:se#cret@mail.example' }, 'URL-encode'],
  [{ REDRESS_SMTP_URL: '' }, 'REDRESS_SMTP_URL must be set'],
  [{ REDRESS_IMAP_URL: 'pop3://help:secret@mail.example' }, 'imaps://'],
  [{ REDRESS_MAIL_FROM: 'Shop support' }, 'REDRESS_MAIL_FROM must be an email address'],
  [{ REDRESS_PUBLIC_URL: '' }, 'REDRESS_PUBLIC_URL must be set'],
])('names what is wrong with %j, and quotes no password', (changes, complaint) => {
  expect(() => configWith(changes)).toThrow(complaint);
  expect(() => configWith(changes)).not.toThrow('cret');
});
