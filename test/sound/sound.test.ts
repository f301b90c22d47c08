import { expect, test } from "vitest";
import { march, sounds } from "../../src/games/invaders/art/sounds.ts";
import { Jukebox } from "../../src/sound/jukebox.ts";
import { Mixer } from "../../src/sound/mixer.ts";
import { SAMPLE_RATE, synthesise } from "../../src/sound/synth.ts";

function listen(seconds, each, volumes = { music: 0.6, effects: 0.8 }) {
  const mixer = new Mixer();
  const jukebox = new Jukebox(mixer);
  jukebox.setVolumes(volumes);
  return Array.from({ length: 100 * seconds }, (_, block) => {
    each(jukebox, block);
    jukebox.pump();
    return [...mixer.render(SAMPLE_RATE / 100)];
  }).flat();
}

const loudness = (samples) => Math.sqrt(samples.reduce((total, sample) => total + sample * sample, 0) / samples.length);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

test.each([
  [{ pitch: 440 }, 440],
  [{ pitch: 200, slideTo: 600 }, 400],
])("a second of %j has %i cycles", (tone, cycles) => {
  const samples = synthesise({ wave: "sine", hold: 0.5, fade: 0.5, ...tone });
  expect(
    Math.abs(samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length - cycles),
  ).toBeLessThan(3);
});

test("a song loops, and its pace sets its tempo", () => {
  const beats = (pace) => {
    const starts = [];
    const output = { now: 0, start: (_, when) => starts.push(when) };
    const jukebox = new Jukebox(output);
    jukebox.setVolumes({ music: 1, effects: 0 });
    jukebox.loop({ song: { beatsPerMinute: 60, parts: [{ instrument: "bass", notes: "A2:2 r:2" }] }, pace });
    for (; output.now < 4; output.now += 0.04) jukebox.pump();
    return starts.map((when) => Number((when - starts[0]).toFixed(3))).slice(0, 4);
  };
  expect([beats(1), beats(2)]).toEqual([
    [0, 1, 2, 3],
    [0, 0.5, 1, 1.5],
  ]);
});

test("a busy battle neither clips nor drowns the music", () => {
  const music = listen(4, (jukebox) => jukebox.loop({ song: march }));
  const effects = listen(4, (jukebox, block) => {
    if (block % 20 === 0) jukebox.play(sounds.shot);
    if (block % 45 === 0) jukebox.play(sounds.kill);
  });
  expect(loudness(effects)).toBeGreaterThan(loudness(music) / 4);
  expect(loudness(effects)).toBeLessThan(2 * loudness(music));
  const din = listen(1, (jukebox) => Object.values(sounds).map((sound) => jukebox.play(sound)), {
    music: 1,
    effects: 1,
  });
  expect(peak(din)).toBeLessThan(32_767);
});

test("a hundred of one sound at once are as loud as one, and muted is silent", () => {
  const kills = (times, volumes) =>
    listen(
      1,
      (jukebox, block) => block === 0 && Array.from({ length: times }, () => jukebox.play(sounds.kill)),
      volumes,
    );
  expect(peak(kills(100))).toBe(peak(kills(1)));
  expect(peak(kills(1))).toBeGreaterThan(3000);
  expect(peak(kills(1, { music: 0, effects: 0 }))).toBe(0);
});
