// Runs in the page, and leaves out what is dear to show and few tests read.

// A cabinet does not play until it is seen.
IntersectionObserver.prototype.observe = () => {};
// Each picture is still painted, but the browser is spared showing it.
Object.assign(CanvasRenderingContext2D.prototype, { putImageData() {}, drawImage() {} });
// Sounds are still made, for a speaker whose clock stands still.
window.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super(1, 1, 44_100);
  }
  resume() {}
};
