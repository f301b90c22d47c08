/** A field that a view shows and no rule reads. It is left out, so a released mode can gain one and keep its hashes. */
const UNHASHED = "unhashed";

/** Spreads every bit of a 32-bit number over all the others. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0_aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
  return bits ^ (bits >>> 15);
}

function join(hash: number, next: number): number {
  return scramble((Math.imul(hash, 31) + next + 1) | 0);
}

export function hashText(text: string): number {
  let hash = 0x811c_9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x0100_0193);
  return hash;
}

function hashValue(value: unknown, float: DataView): number {
  if (typeof value === "number") {
    // -0 takes this branch too and hashes as 0, which is all that JSON would keep of it.
    if (value === (value | 0)) return value | 0;
    if (!Number.isFinite(value)) throw new RangeError(`Game state must be plain JSON, but it holds ${value}`);
    float.setFloat64(0, value);
    return join(float.getInt32(0), float.getInt32(4));
  }
  if (typeof value === "string") return hashText(value);
  if (typeof value === "boolean") return value ? 0x7472_7565 : 0x6661_6c73;
  if (value === null || typeof value !== "object") return 0x6e75_6c6c;

  let hash = 0;
  if (Array.isArray(value)) {
    // Maps are long lists of small numbers, so an item gets a cheaper mix than `join`: a multiply and a turn.
    for (let index = 0; index < value.length; index++) {
      const item: unknown = value[index];
      const whole = typeof item === "number" && item === (item | 0);
      hash = Math.imul(hash ^ (whole ? item : hashValue(item, float)), 0x9e37_79b1) + 1;
      hash = (hash << 13) | (hash >>> 19);
    }
    return join(hash, value.length);
  }
  // Fields are added up, so their order does not matter.
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined && key !== UNHASHED) hash = (hash + join(hashText(key), hashValue(field, float))) | 0;
  }
  return hash;
}

/** Eight hex digits that stand for plain data. It catches drift and damage; it is no defence against a forger. */
export function hashData(data: unknown): string {
  const hash = scramble(hashValue(data, new DataView(new ArrayBuffer(8))));
  return (hash >>> 0).toString(16).padStart(8, "0");
}
