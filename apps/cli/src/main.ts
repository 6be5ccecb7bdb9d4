#!/usr/bin/env node
import { exitOnUncaught, exitWith } from '@redress/platform';
import { failOnLostOutput, printable } from '@redress/terminal';
import { Command } from 'commander';
import { auditCommand } from './audit';
import { backtestCommand } from './backtest';
import { backupCommand } from './backup';
import { chatCommand } from './chat';
import { connectCommand } from './connect';
import { consoleCommand } from './console';
import { customerIdCommand } from './customer-id';
import { deadLettersCommand } from './dead-letters';
import { demoCommand } from './demo';
import { diagnoseCommand } from './diagnose';
import { directionCommand } from './direction';
import { doctorCommand } from './doctor';
import { eraseCommand } from './erase';
import { evalCommand } from './eval';
import { importCommand } from './import';
import { keysCommand } from './keys';
import { policyCommand } from './policy';
import { reconcileCommand } from './reconcile';
import { replayCommand } from './replay';
import { restoreCommand } from './restore';
import { serveCommand } from './serve';
import { templatesCommand } from './templates';
import { tokenCommand } from './token';
import { topicsCommand } from './topics';

exitOnUncaught(printable);
failOnLostOutput();

new Command('redress')
  .description('Resolves order complaints, from the first message to the refund.')
  .addCommand(serveCommand)
  .addCommand(doctorCommand)
  .addCommand(tokenCommand)
  .addCommand(connectCommand)
  .addCommand(importCommand)
  .addCommand(customerIdCommand)
  .addCommand(chatCommand)
  .addCommand(demoCommand)
  .addCommand(policyCommand)
  .addCommand(evalCommand)
  .addCommand(reconcileCommand)
  .addCommand(diagnoseCommand)
  .addCommand(replayCommand)
  .addCommand(backtestCommand)
  .addCommand(auditCommand)
  .addCommand(eraseCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(templatesCommand)
  .addCommand(directionCommand)
  .addCommand(consoleCommand)
  .addCommand(keysCommand)
  .addCommand(topicsCommand)
  .addCommand(deadLettersCommand)
  .parseAsync()
  .catch((error: unknown) => exitWith(error, printable));
