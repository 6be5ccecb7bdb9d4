import { checkTemplatesFile, defaultTemplatesFile } from '@redress/customer';
import { printable } from '@redress/terminal';
import { Command } from 'commander';

export const templatesCommand = new Command('templates').description('see and check what customers are told');

templatesCommand
  .command('show')
  .description('print the default templates with their placeholders, as YAML to start from')
  .action(() => {
    process.stdout.write(defaultTemplatesFile());
  });

templatesCommand
  .command('check')
  .description('check a file for REDRESS_TEMPLATES_FILE')
  .argument('<file>', 'YAML: template names, each with its text')
  .action((file: string) => {
    const { overrides, mistakes } = checkTemplatesFile(file);
    for (const mistake of mistakes) console.error(printable(mistake));
    if (mistakes.length > 0) process.exitCode = 1;
    else
      console.log(`${printable(file)} is valid. Templates that it sets: ${Object.keys(overrides).length}.`);
  });
