import { sql } from 'drizzle-orm';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import { TOP_GAMES, type TopGame } from '#contract/staff/reports.ts';
import { readListings } from '#server/catalogue/listings.ts';
import { rowsOf } from '#server/platform/db/raw-rows.ts';
import { localize, type Localized } from '#server/platform/localized.ts';
import type { Services } from '#server/platform/services.ts';
import type { Period } from './read-figures.ts';

// Only each day's largest games are ranked, so the work does not grow with the number of games that were played.
const RANKED_PER_DAY = 50;

type Row = Pick<TopGame, 'provider' | 'gameId' | 'days'> & { name: Localized | null };

// Several vendors may list the same game of a provider. It is named after the first in the lobby's order.
const topGames = ({ from, to }: Period) => sql`
  with top as (
    select provider, game_id
    from generate_series(0, ${to}::date - ${from}::date) as n, lateral (
      select provider, game_id, stake from daily_games
      where day = ${from}::date + n and stake > 0 order by stake desc limit ${RANKED_PER_DAY}
    ) largest
    group by provider, game_id order by sum(stake) desc, provider, game_id limit ${TOP_GAMES}
  )
  select provider, game_id as "gameId",
    (
      select game.name from vendors, lateral (
        select name, position from games where vassalage = vendors.vassalage and game_id = top.game_id limit 1
      ) game
      where vendors.provider = top.provider order by game.position limit 1
    ) as name,
    (
      select json_agg(days order by day) from (
        select day, sum(bets) as bets, sum(stake) as stake, sum(won) as won from daily_games
        where provider = top.provider and game_id = top.game_id and day between ${from} and ${to} group by day
      ) days
    ) as days
  from top`;

const stakeOf = ({ days }: Row) => days.reduce((sum, { stake }) => sum + stake, 0);

/** A game that has left the catalogue is named by its id. */
export async function readTopGames({ db, providers }: Services, period: Period, language: string): Promise<TopGame[]> {
  const rows = await rowsOf<Row>(db, topGames(period));
  const listings = await readListings(
    db,
    SANDBOX_PROVIDER,
    rows.map(({ gameId }) => gameId),
  );
  return rows
    .toSorted((a, b) => stakeOf(b) - stakeOf(a))
    .map((row) => ({
      ...row,
      name: row.name ? localize(row.name, language) : row.gameId,
      statedReturn: providers.get(row.provider)?.statedReturn?.(row.gameId, listings.get(row.gameId)) ?? null,
    }));
}
