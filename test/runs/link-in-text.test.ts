import fc from "fast-check";
import { expect, test } from "vitest";
import { linkedFile, packLink } from "../../src/runs/link.ts";
import { holdsLink } from "../../src/runs/stored-file.ts";

test("a link opens however mail has wrapped, quoted and surrounded it", () => {
  const breaks = fc.constantFrom("\n", "\r\n", "\n> ", " \n  ", "=\r\n");
  const after = fc.oneof(
    fc.constantFrom("", "\n", ">.", "\n\nBest wishes\nAda"),
    fc.lorem().map((words) => `\n${words}`),
  );
  const content = fc.string({ unit: "grapheme", minLength: 20, maxLength: 400, size: "max" });
  fc.assert(
    fc.property(content, fc.integer({ min: 60, max: 80 }), breaks, after, (text, width, lineBreak, tail) => {
      const link = `http://127.0.0.1:4747/${packLink({ kind: "level", game: "conquest", text })}`;
      const mail = `Try this:\n<${link.match(new RegExp(`.{1,${width}}`, "g")).join(lineBreak)}${tail}`;
      expect(holdsLink(mail)).toBe(true);
      expect(linkedFile(mail)).toMatchObject({ game: "conquest", text });
    }),
  );
});

test.each([
  '{"name": "http://a/#run=abcdefghijkl"}',
  "# First shared as http://a/#level.conquest=abcdefghijkl\nP 0 0 1 5 5",
  "#run=3\nP 0 0 1 5 5",
])("a file that only mentions a link is read as itself: %j", (text) => {
  expect(holdsLink(text)).toBe(false);
});
