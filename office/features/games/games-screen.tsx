import { useLingui } from '@lingui/react/macro';
import { Badge, Group } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { staffGames, type ListedGame } from '#contract/staff/games.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ImportLink } from '#office/shared/import-link.tsx';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { ButtonLink, TextLink } from '#office/shared/links.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { Pager } from '#office/shared/lists/pager.tsx';
import { inOwnLanguage } from '#office/shared/localized.ts';
import { CloseGameButton } from './close-buttons.tsx';
import { GameFilters } from './game-filters.tsx';
import { ClosedBadges, GameSummary } from './game-summary.tsx';
import { useGameTypes } from './game-types.ts';

const route = getRouteApi('/_staff/games/');

export function GamesScreen() {
  const { t } = useLingui();
  const [search, navigate] = [route.useSearch(), route.useNavigate()];
  const read = useRead(staffGames, search, { keepsPrevious: true });
  const types = useGameTypes();
  const columns: Column<ListedGame>[] = [
    {
      title: t`Game`,
      cell: (game) => (
        <GameSummary game={game} details={`${game.nodeId} · ${game.gameId}`}>
          <TextLink to="/games/edit/$nodeId" params={{ nodeId: game.nodeId }}>
            {inOwnLanguage(game.name)}
          </TextLink>
        </GameSummary>
      ),
    },
    { title: t`Vendor`, cell: (game) => game.vendorName },
    { title: t`Type`, cell: (game) => types.find(({ value }) => value === game.gameType)?.label },
    {
      title: t`Status`,
      cell: (game) => (
        <Group gap={4}>
          <ClosedBadges game={game} />
          {!game.isClosed && !game.isVendorClosed && <Badge color="green">{t`Open for play`}</Badge>}
          {game.isHot && <Badge>{t`Hot`}</Badge>}
          {game.isNew && <Badge>{t`New`}</Badge>}
        </Group>
      ),
    },
    {
      title: t`Actions`,
      cell: (game) => <CloseGameButton id={game.nodeId} name={inOwnLanguage(game.name)} isClosed={game.isClosed} />,
    },
  ];
  return (
    <Screen
      title={t`Games`}
      actions={
        <>
          <ImportLink kind="games" />
          <ButtonLink to="/games/new">{t`Add a game`}</ButtonLink>
        </>
      }
    >
      <GameFilters
        search={search}
        onChange={(change) =>
          void navigate({ search: (now) => ({ ...now, ...change, after: undefined }), replace: true })
        }
      />
      <ReadState read={read}>
        {({ games, next }) => (
          <>
            <DataTable
              label={t`Games`}
              columns={columns}
              rows={games}
              keyOf={(game) => game.nodeId}
              empty={t`No game matches.`}
            />
            <Pager
              cursor={search.after}
              next={next}
              onChange={(after) => void navigate({ search: { ...search, after } })}
            />
          </>
        )}
      </ReadState>
    </Screen>
  );
}
