import type { ColourDepth, Display } from "../cells/grid.ts";

type Environment = Readonly<Record<string, string | undefined>>;

function offersTrueColour(env: Environment): boolean {
  return (
    /truecolor|24bit/i.test(env.COLORTERM ?? "") ||
    Boolean(env.WT_SESSION) ||
    /kitty|alacritty|ghostty|wezterm|foot|direct/.test(env.TERM ?? "") ||
    // xterm's TERM is often plain "xterm". It has had direct colour since patch 331.
    Number(/\d+/.exec(env.XTERM_VERSION ?? "")) >= 331 ||
    /iTerm|vscode|WezTerm/.test(env.TERM_PROGRAM ?? "")
  );
}

/** Node's own `getColorDepth` takes kitty and Alacritty for 16-colour terminals. */
function colourDepth(env: Environment): ColourDepth {
  const term = env.TERM ?? "";
  if (env.NO_COLOR || /^vt\d|-m(ono)?$/.test(term)) return "none";
  // GNU screen inherits the claims of the terminal around it, and cannot keep them. tmux may go by the same name.
  const inScreen = Boolean(env.STY) || (term.startsWith("screen") && !env.TMUX);
  if (offersTrueColour(env)) return inScreen ? "256" : "truecolor";
  return /256|^tmux/.test(term) || process.platform === "win32" ? "256" : "16";
}

/** What the flags say, or else what the environment suggests. */
export function detectDisplay(flags: { color?: ColourDepth; ascii?: boolean }, env: Environment): Display {
  // An unset or plain C locale says little: most containers have one, and their terminals speak UTF-8.
  const charset = /\.([^@]+)/.exec(env.LC_ALL || env.LC_CTYPE || env.LANG || "")?.[1] ?? "utf-8";
  return {
    colours: flags.color ?? colourDepth(env),
    ascii: Boolean(flags.ascii) || !/^utf-?8$/i.test(charset) || /^vt\d/.test(env.TERM ?? ""),
  };
}

/** Whether a terminal is worth asking for pictures. They are heavy for a network, and tmux and screen do not pass them on. */
export function suitsPictures({ colours, ascii }: Display, env: Environment): boolean {
  const isRemote = env.SSH_CONNECTION || env.SSH_TTY;
  const isMultiplexed = env.TMUX || env.STY || /^(tmux|screen)/.test(env.TERM ?? "");
  return !(isRemote || isMultiplexed || ascii || colours === "none");
}
