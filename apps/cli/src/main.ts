#!/usr/bin/env node
import { ConfigError, exitWith } from '@redress/platform';
import { Command } from 'commander';
import { chatCommand } from './chat';
import { demoCommand } from './demo';
import { importCommand } from './import';
import { serveCommand } from './serve';
import { printable } from './terminal';
import { tokenCommand } from './token';

new Command('redress')
  .description('Resolves order complaints, from the first message to the refund.')
  .addCommand(serveCommand)
  .addCommand(tokenCommand)
  .addCommand(importCommand)
  .addCommand(chatCommand)
  .addCommand(demoCommand)
  .parseAsync()
  .catch((error: unknown) =>
    exitWith(error instanceof ConfigError ? new ConfigError(printable(error.message)) : error),
  );
