function setFlags(flags: string): void {
  process.getBuiltinModule("node:v8").setFlagsFromString(flags);
}

/** Frames and ticks make only short-lived garbage, for which V8 would otherwise grow its nursery by 30 MB. */
export function keepHeapSmall(): void {
  setFlags("--semi-space-growth-factor=1");
}

/** V8's defaults suit a busy server. A game is idle for most of each frame, and has little code worth compiling well. */
export function tuneForPlay(): void {
  keepHeapSmall();
  // This also hands back the nursery that loading has grown: 7 MB in all.
  setFlags("--optimize-for-size --max-inlined-bytecode-size-cumulative=200");
  // Node 20 has only the costly optimiser, which took a third of a game's processor. Later ones do not know this flag.
  if (process.versions.node.startsWith("20.")) setFlags("--interrupt-budget=400000");
}
