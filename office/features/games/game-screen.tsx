import { useLingui } from '@lingui/react/macro';
import { staffGame, staffGames, staffVendors, type GameValues } from '#contract/staff/games.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import type { EditedRecord } from '#office/shared/forms/use-record-form.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { inOwnLanguage } from '#office/shared/localized.ts';
import { CloseGameButton } from './close-buttons.tsx';
import { GameForm } from './game-form.tsx';
import { ClosedBadges } from './game-summary.tsx';

const NEW_GAME: GameValues = {
  nodeId: '',
  gameId: '',
  roomId: '',
  vendor: '',
  gameType: 'RNG',
  name: {},
  cover: '',
  largeCover: '',
  showIcon: '',
  classifications: [],
  isNew: true,
  freePlay: false,
  minBet: 1,
  minLine: 1,
  lottoMode: '',
  leadsTo: null,
  studioGame: null,
  studioTheme: null,
  position: null,
};

function FormWithChoices({ record }: { record: EditedRecord<GameValues> }) {
  return (
    <ReadState read={useRead(staffVendors, {})}>
      {(choices) => <GameForm record={record} choices={choices} />}
    </ReadState>
  );
}

export function NewGameScreen() {
  const { t } = useLingui();
  return (
    <Screen title={t`Add a game`}>
      <FormWithChoices record={{ values: NEW_GAME, version: null }} />
    </Screen>
  );
}

export function GameScreen({ nodeId }: { nodeId: string }) {
  const { t } = useLingui();
  const read = useRead(staffGame, { id: nodeId });
  const listed = useRead(staffGames, { nodeId }).data?.games[0];
  const name = read.data ? inOwnLanguage(read.data.values.name) : t`Game`;
  const actions = listed && (
    <>
      <ClosedBadges game={listed} />
      <CloseGameButton id={nodeId} name={name} isClosed={listed.isClosed} size="sm" />
    </>
  );
  return (
    <Screen title={name} actions={actions}>
      <ReadState read={read}>{(record) => <FormWithChoices key={nodeId} record={record} />}</ReadState>
    </Screen>
  );
}
