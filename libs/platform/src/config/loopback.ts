const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];

/** Whether a URL's `hostname` names this machine, to which a connection needs no TLS. */
export const isLoopback = (hostname: string): boolean => LOOPBACK_HOSTS.includes(hostname);
