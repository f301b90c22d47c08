import { describe, expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { describeMoment, playAndLook } from "./pin.ts";
import { gamesOf, recorded, releases } from "./recorded.ts";

// A failure here means that a released mode, or its bot, plays differently. Mend the code, never the record.
// Where only `view` differs, a released field of the view has changed or gone.

describe.each(releases)("release %s", (release) => {
  describe.each(gamesOf(release))("%s", (name) => {
    const [{ fields }, ...games] = recorded(release, name);
    const { game } = findEntry(name);

    test.each([...new Set(games.map(({ mode }) => mode))])("%s gives the same hashes, scores and views", (mode) => {
      for (const { bot, seconds, moments, ...request } of games.filter((each) => each.mode === mode)) {
        const { match } = startRecording(game, request);
        const player = botPlayer(game, bot, request.seed);
        const seen = playAndLook(match, player, seconds, (moment) => describeMoment(moment, fields));
        expect(seen, `${bot} on ${JSON.stringify(request)}`).toEqual(moments);
      }
    });
  });
});
