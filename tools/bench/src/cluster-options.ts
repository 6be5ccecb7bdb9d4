export interface ClusterOptions {
  replicas: number;
  warmUpCases: number;
  cases: number;
  /** Seconds, in place of `warmUpCases`. */
  warmUp?: number;
  /** In place of `cases`. */
  seconds?: number;
}

export const CLUSTER_DEFAULTS: ClusterOptions = { replicas: 1, warmUpCases: 1024, cases: 1024 };
