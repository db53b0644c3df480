export const SERVICE_PORT = 7447;
/** Not the service's, so that both halves can run on one machine. */
export const HOST_PORT = 7448;
