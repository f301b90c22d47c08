import { Problem } from "../../core/problem.ts";
import type { Answer, TextField } from "../../games/context.ts";
import { type Colour, colour, lighter } from "../../stage/palette.ts";
import type { Help, Screen, Shortcut } from "../../stage/screen.ts";
import { button, type Field, gap, group, type Logo, type Table, text, type Widget } from "../../stage/widget.ts";
import { plain } from "../../stage/words.ts";
import type { App } from "../app.ts";

const MAX_ANSWER_LENGTH = 200;
/** A longer list of controls is set in two columns. */
const HELP_ROWS = 12;

export function backKey(app: App, label = "Back"): Shortcut {
  return { keys: ["escape"], label, onPress: () => app.back() };
}

/** A screen's name in large letters. */
export function heading(words: string, shade: Colour): Logo {
  return { type: "logo", text: words, colours: [colour.white, lighter(shade), shade] };
}

export const choosing: Shortcut[] = [
  { keys: [], shown: "↑↓", label: "Choose" },
  { keys: ["enter"], label: "Select" },
];

export function ask(app: App, question: string, answers: Answer[]): void {
  const buttons = answers.map(({ label, key, onPress }) =>
    button(label, key, () => {
      app.back();
      onPress?.();
    }),
  );
  app.open({
    page: () => ({
      panel: { widgets: [text(question, colour.white), gap, ...buttons] },
      keys: [...choosing, backKey(app, "Cancel")],
    }),
  });
}

/** No comes first, so that a stray Enter does no harm. */
export function confirm(app: App, question: string, yesLabel: string, onYes: () => void): void {
  ask(app, question, [
    { label: "Cancel", key: "n" },
    { label: yesLabel, key: "y", onPress: onYes },
  ]);
}

/** If `onAnswer` throws a Problem, the question comes back, with the reason and all that was typed. */
export function askText(
  app: App,
  question: string,
  suggestion: string,
  onAnswer: (text: string) => void | Promise<void>,
  { label = "Name", maxLength = MAX_ANSWER_LENGTH }: TextField = {},
): void {
  let typed = "";
  let refusal: Widget[] = [];
  const onSubmit = (): void => {
    const answer = typed.trim() || suggestion;
    if (!answer) return;
    app.back();
    app.attempt(async () => {
      try {
        await onAnswer(answer);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        refusal = [text(plain(error.message), colour.salmon), gap];
        app.platform.speak?.(error.message);
        app.open(screen);
      }
    });
  };
  const onChange = (value: string): void => {
    typed = value;
  };
  const field = (): Field => ({
    type: "field",
    label,
    value: typed,
    maxLength,
    placeholder: suggestion,
    onChange,
    onSubmit,
  });
  const screen: Screen = {
    page: () => ({
      panel: {
        title: question,
        widgets: [
          gap,
          field(),
          gap,
          ...refusal,
          group(
            button("OK", undefined, onSubmit),
            button("Cancel", undefined, () => app.back()),
          ),
        ],
      },
      keys: [{ keys: ["enter"], label: "OK" }, backKey(app, "Cancel")],
    }),
  };
  app.open(screen);
}

export function quitScreen(app: App, quit: () => void): Screen {
  const question = app.platform.quit ? "Quit Quadcade?" : "Quit to the arcade?";
  const stay = (): void => app.back();
  return {
    page: () => ({
      panel: {
        widgets: [
          text(question, colour.white),
          app.saveFailure
            ? text(plain(`The game could not be saved: ${app.saveFailure}`), colour.salmon)
            : text("A game in progress is saved."),
          gap,
          button("Stay", "escape", stay),
          button("Quit", "q", quit),
        ],
      },
      keys: [{ keys: ["q"], label: "again to quit", onPress: quit }, backKey(app, "Stay"), { keys: ["?"] }],
    }),
  };
}

function controlsTable(controls: Help["controls"], device: string): Table {
  const height = controls.length > HELP_ROWS ? Math.ceil(controls.length / 2) : controls.length;
  const rows = controls
    .slice(0, height)
    .map((first, index) => ({ cells: [...first, ...(controls[height + index] ?? [])] }));
  const columns = [{ title: device, right: true }, { title: "Action" }];
  return {
    type: "table",
    label: "Controls",
    columns: height < controls.length ? [...columns, ...columns] : columns,
    rows,
  };
}

export function helpScreen(app: App, help: Help | undefined): Screen {
  const close = (): void => app.back();
  const leaving: Help["controls"] = app.platform.quit
    ? [
        ["Q Q", "Quit"],
        ["Ctrl-C", "Save and exit"],
      ]
    : [["Q Q", "Quit to the arcade"]];
  const tables = (): Table[] => {
    if (!app.byTouch) return [controlsTable([...(help?.controls ?? []), ...leaving], "Key")];
    return help?.touch ? [controlsTable(help.touch, "Touch")] : [];
  };
  return {
    page: () => ({
      panel: {
        title: `Help: ${help?.title}`,
        widgets: [text(help?.goal ?? "", colour.cream), gap, ...tables(), gap, group(button("Back", "escape", close))],
      },
      keys: [{ keys: ["escape", "?"], label: "Back", onPress: close }],
    }),
  };
}
