export * from './cloud-event';
export * from './handlers';
export * from './in-process-transport';
export * from './relay';
export * from './requests';
export * from './transport';
