/** Places for aliens, nine files wide at most. Each is its own mirror image, apart from the snake and the stairs. */
// biome-ignore format: pictures
export const formations: Readonly<Record<string, string[]>> = {
  block:    [".xxxxxx.",  ".xxxxxx.",  ".xxxxxx."],
  wedge:    ["xxxxxxxx",  ".xxxxxx.",  "..xxxx..",  "...xx..."],
  pyramid:  ["...xx...",  "..xxxx..",  ".xxxxxx.",  "xxxxxxxx"],
  ring:     ["..xxxx..",  "xx....xx",  "xx....xx",  "..xxxx.."],
  columns:  ["xx.xx.xx",  "xx.xx.xx",  "xx.xx.xx",  "xx.xx.xx"],
  snake:    ["xxxxxxx.",  "......xx",  ".xxxxxxx",  "xxxx...."],
  escort:   ["...xx...",  "x.xxxx.x",  "xx.xx.xx",  "xx....xx"],
  chequers: ["x.x.x.x.x", ".x.x.x.x.", "x.x.x.x.x", ".x.x.x.x."],
  wings:    ["xxx..xxx",  "xxxxxxxx",  ".xx..xx.",  "..x..x.."],
  arch:     ["xxxxxxxx",  "xxx..xxx",  "xx....xx",  "x......x"],
  diamond:  ["..xxxx..",  "xxxxxxxx",  ".xxxxxx.",  "...xx..."],
  stairs:   ["xxxxx...",  ".xxxxx..",  "..xxxxx.",  "...xxxxx"],
  phalanx:  ["xxxxxxxx",  "xxxxxxxx",  "xxxxxxxx"],
  crown:    ["x..xx..x",  "xx.xx.xx",  "xxxxxxxx",  "xxxxxxxx"],
  skull:    [".xxxxxx.",  "xx.xx.xx",  "xxxxxxxx",  ".x.xx.x."],
  horde:    [".xxxxxx.",  "xxxxxxxx",  "xxxxxxxx",  ".xxxxxx."],
};

/** The few that bring in a new species. */
export const vanguard = ["xxxx", "xxxx"];
