export { connectors } from './connectors.module';
export { connectorsEvents } from './events';
export { MailConfig } from './mail/mail.config';
export { openMailbox } from './mail/imap.client';
export { connectToSmtp } from './mail/smtp.client';
export { countChanged, subscribeToShopify } from './shopify/setup.client';
