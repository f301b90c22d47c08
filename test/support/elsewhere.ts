import { execFileSync } from "node:child_process";

const program = `
import { readFileSync } from "node:fs";
import { openRun } from "quadcade";
const hashes = JSON.parse(readFileSync(process.argv[1], "utf8")).map(({ save, rest, ticks }) => {
  const match = openRun(save);
  while (match.tick < ticks) match.step(rest.filter(([tick]) => tick === match.tick).map(([, command]) => command));
  return match.hash();
});
console.log(JSON.stringify(hashes));`;

/** Opens saves with the built library in a new process, plays the rest of each game, and returns the final hashes. */
export function resumeElsewhere(casesFile) {
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", program, casesFile], { encoding: "utf8" }),
  );
}
