// The geometry of the field. A unit is one pixel in a browser; four are a half-block pixel of an 80x24 terminal.

export const TICKS_PER_SECOND = 60;

export const WIDTH = 320;
export const HEIGHT = 176;
/** The inner faces of the two walls. */
export const CEILING = 4;
export const FLOOR = 172;

export const RANKS = 5;
export const FILES = 8;
export const ALIEN = { width: 20, height: 16 } as const;
/** From one alien to the next. */
export const PITCH = { x: 28, y: 20 } as const;
/** The formation starts under the saucer's lane. */
export const FORMATION_TOP = 16;
export const STRIDE = 4;
export const DROP = 8;

export const SHIP = { y: 164, width: 20, height: 14 } as const;
export const SAUCER = { y: 10, width: 28, height: 12 } as const;

export const BRICK = 4;
export const BARRIER = { y: 136, columns: 9, rows: 4 } as const;
