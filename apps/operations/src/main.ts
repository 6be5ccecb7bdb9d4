import { serveOperations } from '@redress/operations';
import { Settings, exitOnUncaught, exitWith } from '@redress/platform';

exitOnUncaught();
serveOperations(new Settings(process.env)).catch(exitWith);
