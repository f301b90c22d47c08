/** Always the same, because a browser keeps saved games by address. */
export const DEFAULT_PORT = 4747;
export const DEFAULT_SITE = `http://127.0.0.1:${DEFAULT_PORT}/`;
