import { Cache } from "../stage/cache.ts";
import { brightness, channels, type Rgb } from "../stage/palette.ts";
import { nearestOf16, nearestOf256 } from "./colours.ts";
import { BOTH, type Display, LOWER, UPPER } from "./grid.ts";

/** A cell as one terminal can show it. `ink` and `paper` are SGR parameters; a blank cell has no ink. */
export interface Appearance {
  glyph: string;
  ink: string;
  paper: string;
}

// biome-ignore format: a table
const asciiFor: Readonly<Record<string, string>> = {
  "▀": '"', "▄": "m", "█": "#", "▓": "#", "▒": "%", "░": ":", "▌": "[", "▐": "]", "▔": "~", "▁": "_", "■": "#", "□": "o",
  "─": "-", "━": "=", "═": "=", "╌": "-", "│": "|", "┃": "|", "║": "|", "╱": "/", "╲": "\\", "╳": "X",
  "←": "<", "→": ">", "↑": "^", "↓": "v", "◄": "<", "►": ">", "▲": "^", "▼": "v", "«": "<", "»": ">",
  "·": ".", "•": "o", "●": "O", "○": ".", "◆": "*", "♦": "x", "◇": ".", "♥": "@", "♡": ".", "★": "*", "☆": ".",
  "…": "~", "×": "x", "–": "-", "’": "'", "≈": "~", "°": "'",
};

function toAscii(glyph: string): string {
  const code = glyph.charCodeAt(0);
  if (code < 0x80) return glyph.charAt(0);
  if (code >= 0x2500 && code < 0x2580) return asciiFor[glyph] ?? "+";
  return asciiFor[glyph] ?? /^[ -~]/.exec(glyph.normalize("NFD"))?.[0] ?? "?";
}

/** Without colour, pixels darker than this are left unlit, so that eyes and outlines still show. */
const LIT = 48;
const REVERSE = "7";
const UPRIGHT = "27";

function colourless(glyph: string, ink: Rgb, paper: Rgb): Appearance {
  if (glyph !== BOTH && glyph !== UPPER && glyph !== LOWER) {
    return { glyph, ink: "", paper: brightness(paper) > brightness(ink) + LIT ? REVERSE : UPRIGHT };
  }
  const upper = glyph !== LOWER && brightness(ink) > LIT;
  const lower = glyph !== UPPER && brightness(glyph === LOWER ? ink : paper) > LIT;
  return { glyph: upper ? (lower ? BOTH : UPPER) : lower ? LOWER : " ", ink: "", paper: UPRIGHT };
}

function parameters(rgb: Rgb, { colours }: Display): [ink: string, paper: string] {
  if (colours === "16") {
    const index = nearestOf16(rgb);
    const code = index < 8 ? 30 + index : 82 + index;
    return [String(code), String(code + 10)];
  }
  const value = colours === "256" ? `5;${nearestOf256(rgb)}` : `2;${channels(rgb).join(";")}`;
  return [`38;${value}`, `48;${value}`];
}

/** Returns the function that fits a grid's cells to a display. */
export function appearanceOn(display: Display): (glyph: string, ink: Rgb, paper: Rgb) => Appearance {
  const known = new Cache<[ink: string, paper: string], Rgb>();
  const fit = (rgb: Rgb): [string, string] => parameters(rgb, display);
  const sgr = (rgb: Rgb): [string, string] => known.get(rgb, fit);

  function coloured(glyph: string, ink: Rgb, paper: Rgb): Appearance {
    if (glyph === " ") return { glyph, ink: "", paper: sgr(paper)[1] };
    const pixels = glyph === BOTH || glyph === UPPER || glyph === LOWER;
    const alike = sgr(ink)[0] === sgr(paper)[0];
    if (pixels && alike) return { glyph: " ", ink: "", paper: sgr(paper)[1] };
    // Few colours can swallow a letter into its background.
    if (alike) return { glyph, ink: sgr(brightness(paper) < 128 ? 0x999999 : 0)[0], paper: sgr(paper)[1] };
    if (!pixels) return { glyph, ink: sgr(ink)[0], paper: sgr(paper)[1] };
    // The darker half is always the paper, so that neighbours need fewer changes of colour.
    const swap = brightness(ink) < brightness(paper);
    return {
      glyph: (glyph === LOWER) === swap ? UPPER : LOWER,
      ink: sgr(swap ? paper : ink)[0],
      paper: sgr(swap ? ink : paper)[1],
    };
  }

  return (glyph, ink, paper) => {
    const cell = display.colours === "none" ? colourless(glyph, ink, paper) : coloured(glyph, ink, paper);
    if (display.ascii) cell.glyph = glyph === "" ? " " : toAscii(cell.glyph);
    return cell;
  };
}
