import { ConfigError } from '@redress/platform';
import { isEmail } from 'class-validator';
import { Command } from 'commander';

export const customerIdCommand = new Command('customer-id')
  .description('print the id that imports from Shopify and Stripe give a customer')
  .argument('<email>', "the customer's address")
  .action(async (email: string) => {
    if (!isEmail(email.trim())) throw new ConfigError(`${email} is not an email address.`);
    const { customerIdOf } = await import('@redress/importing');
    console.log(customerIdOf(email));
  });
