import type { Words } from "../../rules/haunt/rows.ts";

/** The house's own dangers. A keg is listed as furniture, darkness belongs to a room, and fire is left by a pot. */
export const dangers = {
  spikes: { title: "Spikes", about: "They rise to a beat, under monsters too." },
  pit: {
    title: "Pit",
    about: "Knock monsters in. A roll clears a narrow one, but a roll that falls short costs a heart.",
  },
  chandelier: { title: "Chandelier", about: "It falls soon after you pass beneath, on whoever is following." },
  slick: { title: "Slick floor", about: "Everyone slides. A monster that is sent into a wall is hurt by it." },
  keg: { title: "Powder keg", about: "One blow lights it. Stand well back." },
  fire: { title: "Fire", about: "It burns for a few seconds, and burns monsters too." },
  darkness: {
    title: "Darkness",
    about: "Monsters cannot see far either. One that has not noticed you can be ambushed.",
  },
  sunlight: { title: "Sunlight", about: "It pours in where a curtain is torn down, and burns the vampire." },
} satisfies Record<string, Words>;

export type Danger = keyof typeof dangers;
