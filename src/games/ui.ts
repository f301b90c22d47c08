import type { Choice, CustomLevel } from "../core/game.ts";
import type { Kinds, Result } from "../core/rules.ts";
import type { Music, Song, Sound } from "../stage/audio.ts";
import type { Cue } from "../stage/cue.ts";
import type { KeyStroke, Pad, Pointer } from "../stage/input.ts";
import type { Colour } from "../stage/palette.ts";
import type { Art, Looks, Scene, Thing } from "../stage/scene.ts";
import type { Hud } from "../stage/screen.ts";
import type { Button, Series, Widget } from "../stage/widget.ts";
import type { GameContext } from "./context.ts";

/** Something that keys do in play. P, Q, Escape, `?` and `.` belong to the arcade. */
export interface Binding {
  action: string;
  /** For the help and the settings. */
  label: string;
  /** The defaults; players can rebind them. */
  keys: string[];
  /** Its word in the key bar, if it is there. Neighbours with the same word share an entry. */
  bar?: string;
  /** Bindings that have the same words here share one line of the help. */
  family?: string;
  /** `press` is called again while the key is held. */
  repeats?: boolean;
  /** Its keys go by their place on the keyboard, as those for walking always do. */
  byPlace?: boolean;
  /** The attack that can be held down, and that auto-fire holds. */
  trigger?: boolean;
  /** Its word on a touch button, and a gamepad's buttons go to these in order. A HUD button needs no touch button. */
  touch?: string;
  /** Which of a gamepad's buttons it is on, from 0 for A, where those are not just the touch buttons. */
  gamepad?: number;
}

/** These four actions drive the Pad. */
export const walking: readonly Binding[] = [
  { action: "left", label: "Move left", keys: ["left", "a"], bar: "Move" },
  { action: "up", label: "Move up", keys: ["up", "w"], bar: "Move" },
  { action: "down", label: "Move down", keys: ["down", "s"], bar: "Move" },
  { action: "right", label: "Move right", keys: ["right", "d"], bar: "Move" },
];

/** A prompt for somebody's first game. */
export interface Lesson {
  /** `{action}` stands for that action's key. */
  text: string;
  /** The same for a touch screen, where there are no keys. */
  touch?: string;
  /** Using any of these ends the lesson. Without them, it stays for a few seconds. */
  actions?: string[];
}

/** One kind of thing in a mode's field guide. */
export interface GuideEntry<L extends Looks = Looks> {
  /** Unique within the game. An option of an offer with the same id shows this entry's look on its card. */
  id: string;
  /** The chapter that it is in, such as "Bosses". */
  section: string;
  title: string;
  text: string;
  /** Drawn centred on its own place. A terminal shows 48 by 9 cells of it in the guide, and 16 to 23 by 8 on a card. */
  look: Thing<L>;
}

/** How a game went, for the result screen. */
export interface Recap {
  /** In place of "You win!". */
  headline?: string;
  message: string;
  figures: [label: string, value: string][];
  /** The level that it ended on, from 1. After a loss beyond the first, that level is offered alone. */
  reached?: number;
  /** The stars that the whole game had to give, where that is more than one level's. */
  mostStars?: number;
  /** What the player picked along the way, by the ids of the guide. */
  build?: string[];
  /** How the game went. A press on it opens the replay there; `seconds` gives each step's time in the run. */
  chart?: { title: string; series: Series[]; seconds: readonly number[] };
}

/** A presenter's place at a match. */
export interface Seat<K extends Kinds, L extends Looks = Looks> {
  /** Always the current tick's. */
  readonly view: K["view"];
  readonly pad: Pad;
  /** Nobody is at the controls: it is a replay or a demonstration. */
  readonly watching: boolean;
  /** Several people play on this screen. */
  readonly shared: boolean;
  /** Whether this one has the pointer, and the whole keyboard. Somebody alone has both. */
  readonly device: { pointer: boolean; letters: boolean };
  /** What to call the player in any seat: "You", or a name such as "P2". */
  nameOf(seat: number): string;
  /** The player has no keys, so none should be named. */
  readonly byTouch: boolean;
  /** For the next tick. If the rules refuse it, the player is told why. */
  send(command: K["command"]): void;
  /** In a room with input delay: what has been sent and is not in the view yet, the oldest first. */
  readonly pending?: readonly K["command"][];
  /** Pauses play for a question. `onYes` is called as play goes on; in a replay nothing is asked. */
  confirm(question: string, yesLabel: string, onYes: () => void): void;
  cue(...cues: Cue<L>[]): void;
  /** Whether a `flinch` cue for it is still showing. */
  flinches(who: string): boolean;
  /** The first key that an action is bound to. */
  keyFor(action: string): string | undefined;
  /** Tells the lessons that the player has done something which no binding stands for. */
  tried(action: string): void;
}

/**
 * Stands between a match and its player. It may be made afresh at any tick, as when a replay seeks. Where several
 * people share a screen each has one, and the first draws for all: `beside` holds the others.
 */
export interface Presenter<K extends Kinds = Kinds, L extends Looks = Looks> {
  scene(beside?: readonly this[]): Scene<L>;
  hud(beside?: readonly this[]): Hud;
  /** Called after the tick that brought the event. Only the first presenter's cues are shown, so each is shown once. */
  react(event: K["event"]): void;
  music(): Music | null;
  /** `cause` is the rules' sentence on why the game was lost. */
  recap(result: Result, cause?: string): Recap;
  /** The ids in the guide of what can be seen now. Whatever is offered counts as met anyway. */
  met?(): Iterable<string>;
  /** The look for an option of the offer, where that is not the guide's. */
  portrait?(option: string): Thing<L> | undefined;
  /** Called before each tick that a person plays, to turn what they hold into commands. */
  steer?(): void;
  press?(action: string, stroke: KeyStroke): void;
  /** Sees each press that is not bound to an action, before the arcade does. Returns whether it took it. */
  key?(stroke: KeyStroke): boolean;
  point?(pointer: Pointer): void;
  /** More entries for the pause menu. `resume` closes it, so that a command that was sent takes effect. */
  menu?(resume: () => void): Widget[];
  /** Commands that its menu holds back until play goes on. A game that is stored meanwhile includes them. */
  heldBack?(): K["command"][];
  /** Game seconds to a real one, for fast-forward. At 0 the match stands still, and only effects play out. */
  readonly speed?: number;
}

/** How a rival is seen in a challenge. The arcade turns their figure into a ghost. */
export interface Ghosts<K extends Kinds = Kinds, L extends Looks = Looks> {
  /** Their ship or hero, if it is in the same place as the player is. */
  figure(rival: K["view"], own: K["view"]): Thing<L> | undefined;
  /** By default a ghost is drawn under everything, so that it hides no danger. */
  overAll?: boolean;
}

/** The looks that medals unlock. Each is the game's art, with the first seat's things drawn another way. */
export interface Wardrobe<L extends Looks = Looks> {
  /** What they dress, such as "your ship". */
  wearer: string;
  /** What each is shown on. */
  model: Thing<L>;
  /** By the id of the medal that unlocks it. */
  outfits: Record<string, Art<L>>;
}

/** All of a game that needs a screen. It is loaded when first wanted. */
export interface GameUi<K extends Kinds = Kinds, L extends Looks = Looks> {
  art: Art<L>;
  wardrobe: Wardrobe<L>;
  /** The title's colours, from top to bottom. */
  logo: Colour[];
  /** By seat: its colour, and a mark where it has one. Without colour, its name tells it from the others. */
  liveries: readonly { colour: Colour; mark?: string }[];
  /** For the title card. */
  theme: Song;
  jingles: Record<"start" | Result, Sound>;
  /** What the bot plays behind the title card and in the menu, and how many seconds in; by default, the first mode. */
  demo?: Choice & { from?: number };
  /** A mode that the title hides: it starts with a click on the title, or with this key. */
  secret?: { mode: string; key: string };
  /** One or two sentences. */
  goal(mode: string): string;
  /** A line for the title card on how several players stand to each other, where they may be rivals. */
  company?(choice: Choice): string;
  bindings(mode: string): Binding[];
  /** Entries for the key bar that are not bindings. They come first. */
  hints?(mode: string): [keys: string, word: string][];
  /** Controls that are not bindings, such as the pointer's, for the help. */
  tips?(mode: string): [keys: string, meaning: string][];
  /** What a finger does on the field, for the help on a touch screen. The stick and buttons are listed anyway. */
  touchTips?(mode: string): [gesture: string, meaning: string][];
  lessons(mode: string): Lesson[];
  /** Made from the rules' rows, in the order that it is shown. Empty for a mode that has none. */
  guide?(mode: string): GuideEntry<L>[];
  ghost?: Ghosts<K, L>;
  /** How much of the game has been won, from 0 to 1. A race goes by this where the score does not tell who is ahead. */
  progress?(view: K["view"]): number;
  /** A few words for an event that is worth a mark on a replay's timeline. */
  moment(event: K["event"]): string | null;
  present(seat: Seat<K, L>): Presenter<K, L>;
  /** More buttons for the title card. S, C, N, F, H, D, J, O, M and Q are taken. `opened` is the level that it offers, if any. */
  extras?(context: GameContext, opened?: CustomLevel<Kinds>): Button[];
}
