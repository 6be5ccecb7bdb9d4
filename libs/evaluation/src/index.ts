export { evaluate, type EvalOptions } from './evaluate';
