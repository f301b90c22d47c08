import fc from "fast-check";
import { expect, test } from "vitest";
import work from "../../server/src/worker.ts";
import { shortRun, submission } from "./samples.ts";

const numRuns = Number(process.env.FUZZ ?? 200);

const strange = fc.oneof(
  fc.constantFrom(0, -1, 1, 0.5, 99, 1e9, "", "\0", "__proto__", "conquest", null, true, [], {}, undefined),
  fc.jsonValue({ maxDepth: 1 }),
);

function places(value, path = []) {
  const keys = value && typeof value === "object" ? Object.keys(value).slice(0, 16) : [];
  return keys.flatMap((key) => [[...path, key], ...(path.length < 4 ? places(value[key], [...path, key]) : [])]);
}

/** The JSON of `data` with one value changed, or with a stretch of its bytes replaced. */
function damaged(data) {
  const [text, paths] = [JSON.stringify(data), places(data)];
  const changed = fc.tuple(fc.noBias(fc.nat(paths.length - 1)), strange).map(([index, value]) => {
    const [copy, path] = [JSON.parse(text), paths[index]];
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    return Buffer.from(JSON.stringify(copy));
  });
  const spliced = fc
    .tuple(fc.noBias(fc.nat(text.length)), fc.nat(40), fc.uint8Array())
    .map(([start, length, bytes]) =>
      Buffer.concat([Buffer.from(text.slice(0, start)), bytes, Buffer.from(text.slice(start + length))]),
    );
  return fc.oneof({ arbitrary: changed, weight: 3 }, { arbitrary: spliced, weight: 1 });
}

const { level, proof } = submission();

test.each([
  ["checkRun", JSON.parse(shortRun)],
  ["checkLevel", { level: JSON.parse(level), proof: JSON.parse(proof) }],
])("%s takes a damaged upload or says why not, and never crashes", async (task, data) => {
  const outcomes = new Set();
  const property = fc.asyncProperty(damaged(data), async (bytes) => {
    const { value, problem } = await work([task, bytes]);
    outcomes.add(value ? "taken" : "refused");
    if (!value) expect(problem).toMatch(/\w.*\.$/s);
  });
  await fc.assert(property, { numRuns, examples: [[Buffer.from(JSON.stringify(data))]] });
  expect(outcomes.size).toBe(2);
});
