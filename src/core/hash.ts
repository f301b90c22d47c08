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

/** Hashes plain data. One that is used again and again remembers what cannot have changed. */
export class Hasher {
  private readonly float = new DataView(new ArrayBuffer(8));
  private readonly settled = new WeakMap<object, number>();

  /** `constants` names the fields, at any depth, in which nothing is ever changed in place. */
  constructor(private readonly constants: ReadonlySet<string> = new Set()) {}

  /** Eight hex digits. They catch drift and damage; they are no defence against a forger. */
  digest(data: unknown): string {
    return (scramble(this.value(data)) >>> 0).toString(16).padStart(8, "0");
  }

  private value(value: unknown): number {
    if (typeof value === "number") {
      // -0 takes this branch too and hashes as 0, which is all that JSON would keep of it.
      return value === (value | 0) ? value | 0 : this.fraction(value);
    }
    if (typeof value === "string") return hashText(value);
    if (typeof value === "boolean") return value ? 0x7472_7565 : 0x6661_6c73;
    if (value === null || typeof value !== "object") return 0x6e75_6c6c;
    return Array.isArray(value) ? this.list(value) : this.fields(value as Record<string, unknown>);
  }

  private fraction(value: number): number {
    if (!Number.isFinite(value)) throw new RangeError(`Game state must be plain JSON, but it holds ${value}`);
    this.float.setFloat64(0, value);
    return join(this.float.getInt32(0), this.float.getInt32(4));
  }

  /** Maps are long lists of small numbers, so an item gets a cheaper mix than `join`: a multiply and a turn. */
  private list(items: unknown[]): number {
    let hash = 0;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const whole = typeof item === "number" && item === (item | 0);
      hash = Math.imul(hash ^ (whole ? item : this.value(item)), 0x9e37_79b1) + 1;
      hash = (hash << 13) | (hash >>> 19);
    }
    return join(hash, items.length);
  }

  /** Fields are added up, so their order does not matter. */
  private fields(fields: Record<string, unknown>): number {
    let hash = 0;
    for (const name in fields) {
      const field = fields[name];
      if (field === undefined || name === UNHASHED) continue;
      const isConstant = typeof field === "object" && field !== null && this.constants.has(name);
      hash = (hash + join(hashText(name), isConstant ? this.constant(field) : this.value(field))) | 0;
    }
    return hash;
  }

  private constant(field: object): number {
    let hash = this.settled.get(field);
    if (hash === undefined) {
      hash = this.value(field);
      this.settled.set(field, hash);
    }
    return hash;
  }
}

export function hashData(data: unknown): string {
  return new Hasher().digest(data);
}
