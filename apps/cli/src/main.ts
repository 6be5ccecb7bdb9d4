#!/usr/bin/env node
import { exitWith } from '@redress/platform';
import { Command } from 'commander';
import { serveCommand } from './serve';
import { tokenCommand } from './token';

new Command('redress')
  .description('Resolves order complaints, from the first message to the refund.')
  .addCommand(serveCommand)
  .addCommand(tokenCommand)
  .parseAsync()
  .catch(exitWith);
