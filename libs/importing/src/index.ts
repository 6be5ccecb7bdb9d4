export { customerIdOf } from './ids';
export { readFor } from './reader';
export { runImport, type ImportOptions } from './run';
