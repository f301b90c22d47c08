/** Frames and ticks make only short-lived garbage, for which V8 would otherwise grow its nursery by 30 MB. */
export async function keepHeapSmall(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1");
}
