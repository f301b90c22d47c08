// Runs in the page. With no GPU, drawing takes most of a test's time, so frames come only as often as a test needs
// them. The same game is played, at the same speed.
{
  /** Between frames: while a test waits for them or has just given input, and otherwise in play. */
  const [WANTED_MS, PLAYING_MS] = [50, 120];
  /** Under a dialog. The arcade counts at most 250 ms of a frame, so any longer would slow its clock. */
  const RESTING_MS = 210;
  const FAST_FORWARD_MS = 180;
  /** The arcade takes a longer gap for the player's absence, and pauses. A stalled machine must not do that to a test. */
  const LONGEST_GAP_MS = 1000;
  const real = requestAnimationFrame;
  const waiting = [];
  let [lastFrame, lastInput, clock] = [0, 0, 0];
  let [timer, hasGamepad] = [undefined, false];

  function frame() {
    const now = performance.now();
    clock += Math.min(now - lastFrame, LONGEST_GAP_MS) + (window.fastForward ? FAST_FORWARD_MS : 0);
    lastFrame = now;
    for (const callback of waiting.splice(0)) callback(clock);
  }

  function schedule() {
    // The arcade is always waiting. Anybody else is a test, which should not be kept long.
    const wanted = waiting.length > 1 || window.fastForward || hasGamepad || lastFrame < lastInput + 2 * WANTED_MS;
    const gap = wanted ? WANTED_MS : document.querySelector("[role=dialog]") ? RESTING_MS : PLAYING_MS;
    clearTimeout(timer);
    timer = setTimeout(() => real(frame), lastFrame + gap - performance.now());
  }

  window.requestAnimationFrame = (callback) => {
    waiting.push(callback);
    schedule();
  };
  const wake = ({ type }) => {
    hasGamepad ||= type === "gamepadconnected";
    lastInput = performance.now();
    schedule();
  };
  for (const type of ["keydown", "pointerdown", "pointerup", "input", "drop", "gamepadconnected"]) {
    addEventListener(type, wake, true);
  }
}
