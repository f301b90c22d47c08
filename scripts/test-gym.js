// Runs the tests in python/. Its own arguments go to pytest.

import { spawnSync } from "node:child_process";
import { findGymPython } from "./find-gym.js";

const pytest = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "python", ...process.argv.slice(2)];
process.exitCode = spawnSync(findGymPython(), pytest, { stdio: "inherit" }).status ?? 1;
