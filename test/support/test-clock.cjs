// Loaded into the command under a TerminalPlayer. It does for a terminal's clock what cheap-frames.js does for a page's.

/** The arcade takes a longer gap for the player's absence, and pauses. A stalled machine must not do that to a test. */
const LONGEST_GAP_SECONDS = 1;
/** The arcade counts at most a quarter of a second of one frame. */
const FAST_FORWARD = { times: 5, mostSeconds: 0.2 };

const { uptime } = process;
let [fast, last, clock] = [false, 0, 0];

process.on("SIGUSR2", () => {
  fast = true;
});
process.on("SIGURG", () => {
  fast = false;
});
process.uptime = () => {
  const gap = uptime() - last;
  last += gap;
  clock += Math.min(gap, LONGEST_GAP_SECONDS);
  if (fast) clock += Math.min(FAST_FORWARD.times * gap, FAST_FORWARD.mostSeconds);
  return clock;
};
