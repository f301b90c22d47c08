// Runs in the page. With no GPU, drawing takes most of a test's time, so frames come only as often as a test needs
// them, and the menu's cabinets stay dark. The same game is played, at the same speed.
{
  const PLAYING_MS = 50;
  /** Under a dialog. The arcade counts at most 250 ms of a frame, so any longer would slow its clock. */
  const RESTING_MS = 210;
  const FAST_FORWARD_MS = 180;
  const real = requestAnimationFrame;
  const waiting = [];
  let [lastFrame, lastInput, skipped] = [0, 0, 0];
  let [timer, hasGamepad] = [undefined, false];

  function frame(time) {
    lastFrame = performance.now();
    if (window.fastForward) skipped += FAST_FORWARD_MS;
    for (const callback of waiting.splice(0)) callback(time + skipped);
  }

  function schedule() {
    // The arcade is always waiting. Anybody else is a test, which should not be kept long.
    const wanted = waiting.length > 1 || window.fastForward || hasGamepad || lastFrame < lastInput + 2 * PLAYING_MS;
    const gap = wanted || !document.querySelector("[role=dialog]") ? PLAYING_MS : RESTING_MS;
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

  // A playfield is not painted until it learns its size.
  const { observe } = ResizeObserver.prototype;
  ResizeObserver.prototype.observe = function (element, options) {
    if (!element.closest(".cabinet")) observe.call(this, element, options);
  };
}
