import type { Platform } from "../arcade/platform.ts";
import { within } from "../core/problem.ts";
import { SERVER_META } from "../runs/server-address.ts";
import { decodeText, MAX_FILE_BYTES, tooLarge } from "../runs/stored-file.ts";
import type { TextFile } from "../stage/storage.ts";
import { WebSpeaker } from "./speaker.ts";
import { browserStorage } from "./storage.ts";

/** Long enough for a screen reader to get to it. */
const SPEECH_MS = 4000;

export async function readFile(file: File, limit = MAX_FILE_BYTES): Promise<TextFile> {
  within(file.name, () => {
    if (file.size > limit) throw tooLarge(limit);
  });
  return { name: file.name, text: decodeText(new Uint8Array(await file.arrayBuffer())) };
}

function pick(limit?: number): Promise<TextFile | null> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => resolve(input.files?.[0] ? readFile(input.files[0], limit) : null);
    input.oncancel = () => resolve(null);
    input.click();
  });
}

function download({ name, text }: TextFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function speak(text: string): void {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("speech")?.append(line);
  setTimeout(() => line.remove(), SPEECH_MS);
}

const TITLE = document.title;

function beckon(news: string): boolean {
  if (!document.hidden) return false;
  document.title = `● ${news}`;
  document.addEventListener("visibilitychange", () => Object.assign(document, { title: TITLE }), { once: true });
  return true;
}

async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "It is on your clipboard.";
  } catch {
    return "This browser keeps its clipboard closed. Select the lines, and copy them yourself.";
  }
}

async function shareLink(fragment: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(new URL(fragment, location.href).href);
    return "The link is on your clipboard. It holds everything: no server keeps a copy.";
  } catch {
    history.replaceState(history.state, "", fragment);
    return "The link is in the address bar. It holds everything: no server keeps a copy.";
  }
}

export function browserPlatform(): Platform {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const server = document.querySelector(`meta[name="${SERVER_META}"]`)?.getAttribute("content");
  return {
    server: server ? new URL(server, location.href).href : undefined,
    storage: browserStorage,
    speaker: new WebSpeaker(),
    files: { by: "dialog", pick, download },
    muted: false,
    get calm(): boolean {
      return calm.matches;
    },
    gamepads: () => navigator.getGamepads?.().flatMap((gamepad) => gamepad ?? []) ?? [],
    speak,
    beckon,
    copy,
    shareLink,
  };
}
