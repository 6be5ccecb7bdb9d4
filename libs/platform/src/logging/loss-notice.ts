/** The log line that stands for those that could not be written. */
export const lossNotice = (lost: number, cause: string): string =>
  `${JSON.stringify({ level: 'error', time: new Date().toISOString(), lost, cause, msg: 'log lines were lost' })}\n`;
