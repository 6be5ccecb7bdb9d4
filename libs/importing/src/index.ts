export { customerIdOf } from '@redress/shop-records';
export { readFor } from './reader';
export { runImport, type ImportOptions } from './run';
