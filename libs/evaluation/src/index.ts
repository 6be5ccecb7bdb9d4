export { evaluate, type EvalOptions } from './evaluate';
export { readEvalFile } from './files';
