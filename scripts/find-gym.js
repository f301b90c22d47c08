import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** Where set-up puts conda-forge's Python, for somebody whose own lacks the packages. */
export const GYM_PREFIX = "node_modules/.gym";
export const GYM_PACKAGES = ["gymnasium>=1.1", "numpy", "pytest"];

/** Gymnasium gained AutoresetMode in 1.1. */
const TRIAL = "import numpy, pytest; from gymnasium.vector import AutoresetMode";

/** A Python that has all of those packages. */
export function findGymPython() {
  return ["python3", resolve(GYM_PREFIX, "bin/python")].find((python) => spawnSync(python, ["-c", TRIAL]).status === 0);
}
