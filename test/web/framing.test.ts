import fc from "fast-check";
import { expect, test } from "vitest";
import { frameFor } from "../../src/pixels/framing.ts";
import { aimCamera, project, toWorld } from "../../src/stage/camera.ts";

const field = (scene) => ({ scene: { width: 600, height: 300, ...scene }, art: { density: () => 1 } });
const phone = { width: 390, height: 740, pixelRatio: 3, byTouch: true };

test("a wide field is turned or stretched to fill an upright phone", () => {
  const turned = frameFor(field({ upright: "turn" }), phone);
  expect(turned.turned).toBe(true);
  expect((600 * turned.scale) / 3).toBeGreaterThan(0.9 * phone.height);
  expect(frameFor(field({ upright: "stretch" }), phone)).toMatchObject({ turned: false, stretch: 2.5 });
});

test("with keys, whose arrows have to point the right way, a tall window changes nothing", () => {
  for (const upright of ["turn", "stretch"]) {
    const framing = frameFor(field({ upright }), { ...phone, byTouch: false });
    expect(framing).toMatchObject({ turned: false, stretch: 1, textZoom: 1 });
  }
});

test("on any touch screen, capitals in the field are as tall as a 12-pixel font's", () => {
  const side = fc.integer({ min: 200, max: 1400 });
  fc.assert(
    fc.property(side, side, fc.constantFrom(1, 2, 2.625, 3), (width, height, pixelRatio) => {
      const { scale, textZoom } = frameFor(field(), { width, height, pixelRatio, byTouch: true });
      expect((5 * textZoom * scale) / pixelRatio).toBeGreaterThan(7.999);
    }),
    { seed: 1 },
  );
});

test("a turned field is all in view, and a tap finds the place that was drawn there", () => {
  const camera = aimCamera(field().scene, { width: 320, height: 640 }, { x: 1, y: 1 }, true);
  for (const [place, pixel] of [
    [
      { x: 1, y: 1 },
      { x: 11, y: 619 },
    ],
    [
      { x: 600, y: 300 },
      { x: 310, y: 20 },
    ],
  ]) {
    const { x, y } = project(camera, place);
    expect({ x: camera.x + x, y: camera.y + y }).toEqual(pixel);
    expect(toWorld(camera, pixel)).toEqual(place);
  }
});
