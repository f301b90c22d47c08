import { LateSpeaker } from "../sound/late-speaker.ts";

/** Silent until the first key or click, before which a browser allows no sound. */
export class WebSpeaker extends LateSpeaker {
  constructor() {
    super();
    const gestures = new AbortController();
    const wake = (): void => {
      gestures.abort();
      void this.connect(async () => (await import("./web-audio.ts")).startJukebox());
    };
    // Some browsers count a gamepad's button as a gesture.
    for (const gesture of ["keydown", "pointerup", "gamepadconnected"])
      addEventListener(gesture, wake, { signal: gestures.signal });
  }
}
