import { useLingui } from '@lingui/react/macro';
import { Checkbox, Group, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ChangeEvent } from 'react';
import type { OutputOf } from '#contract/core/call.ts';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import {
  staffDeleteGame,
  staffGame,
  staffSaveGame,
  type GameValues,
  type staffVendors,
} from '#contract/staff/games.ts';
import { MAX_COINS, MAX_WHOLE } from '#contract/staff/record-limits.ts';
import { LocalizedField } from '#office/shared/forms/localized-field.tsx';
import { NumberField } from '#office/shared/forms/number-field.tsx';
import { PictureField } from '#office/shared/forms/picture-field.tsx';
import { RecordForm } from '#office/shared/forms/record-form.tsx';
import { badId, needsText, needsValue, outOfRange } from '#office/shared/forms/rules.ts';
import { useRecordForm, type EditedRecord } from '#office/shared/forms/use-record-form.ts';
import { Section } from '#office/shared/layout/section.tsx';
import { inOwnLanguage } from '#office/shared/localized.ts';
import { useGameTypes } from './game-types.ts';
import { useStudioChoices } from './studio-choices.ts';

interface GameFormProps {
  record: EditedRecord<GameValues>;
  choices: OutputOf<typeof staffVendors>;
}

const validate = (game: GameValues) => ({
  name: needsText(game.name),
  vendor: needsValue(game.vendor),
  nodeId: badId(game.nodeId),
  gameId: badId(game.gameId),
  roomId: game.roomId ? badId(game.roomId) : null,
  minBet: needsValue(game.minBet) ?? outOfRange(game.minBet, 0, MAX_COINS),
  minLine: needsValue(game.minLine) ?? outOfRange(game.minLine, 0, MAX_WHOLE),
  position: outOfRange(game.position, 0, MAX_WHOLE),
});

const TWO_COLUMNS = { type: 'container', cols: { base: 1, '30em': 2 } } as const;

export function GameForm({ record, choices: { vendors, tags } }: GameFormProps) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const editor = useRecordForm({
    calls: { read: staffGame, save: staffSaveGame, remove: staffDeleteGame },
    record,
    idOf: ({ nodeId }) => nodeId,
    validate,
    onSaved: ({ nodeId }) =>
      record.version ?? navigate({ to: '/games/edit/$nodeId', params: { nodeId }, replace: true }),
    onDeleted: () => navigate({ to: '/games', replace: true }),
  });
  const { form, isNew } = editor;
  const labels = {
    name: t`Name`,
    vendor: t`Vendor`,
    gameType: t`Type`,
    classifications: t`Tags`,
    isNew: t`Show it as new`,
    position: t`Position`,
    cover: t`Cover`,
    largeCover: t`Large cover`,
    showIcon: t`Picture for lists`,
    nodeId: t`Id in the lobby`,
    gameId: t`Id at the vendor`,
    roomId: t`Table or room`,
    minBet: t`Lowest stake, in coins`,
    minLine: t`Number of lines`,
    lottoMode: t`Lottery modes`,
    leadsTo: t`A tap opens`,
    freePlay: t`It can be tried free`,
    studioGame: t`Game that it opens`,
    studioTheme: t`Theme of the game`,
  };
  const field = (name: keyof GameValues) => ({ label: labels[name], ...form.getInputProps(name) });
  const checkbox = (name: 'isNew' | 'freePlay') => ({
    label: labels[name],
    ...form.getInputProps(name, { type: 'checkbox' }),
  });
  const studioChoices = useStudioChoices();
  const studioChoice = (name: keyof typeof studioChoices) => ({
    ...field(name),
    data: studioChoices[name],
    value: form.values[name] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLSelectElement>) => form.setFieldValue(name, target.value || null),
  });
  const isInStudio = vendors.some(
    ({ vendor, provider }) => vendor === form.values.vendor && provider === SANDBOX_PROVIDER,
  );
  // An import may have given the game a tag that has no name.
  const tagKeys = new Set([...tags.map(({ key }) => key), ...record.values.classifications]);
  const tagName = (key: string) => inOwnLanguage(tags.find((tag) => tag.key === key)?.name ?? {}) || key;

  return (
    <RecordForm
      editor={editor}
      labels={labels}
      deleteText={t`The game will leave the lobby, and members' records will show its id in place of its name. To stop play for a while, close it instead.`}
    >
      <Section title={t`In the lobby`}>
        <LocalizedField {...field('name')} required maxLength={100} />
        <SimpleGrid {...TWO_COLUMNS}>
          <NativeSelect
            {...field('vendor')}
            required
            data={[
              { value: '', label: t`Choose…`, disabled: true },
              ...vendors.map(({ vendor, name }) => ({ value: vendor, label: name })),
            ]}
          />
          <NativeSelect {...field('gameType')} data={useGameTypes()} />
        </SimpleGrid>
        {tagKeys.size > 0 && (
          <Checkbox.Group {...field('classifications')}>
            <Group mt={4}>
              {[...tagKeys].map((key) => (
                <Checkbox key={key} value={key} label={tagName(key)} />
              ))}
            </Group>
          </Checkbox.Group>
        )}
        <SimpleGrid {...TWO_COLUMNS}>
          <NumberField
            {...field('position')}
            description={t`Lower numbers come first.`}
            placeholder={isNew ? t`After the others` : undefined}
          />
        </SimpleGrid>
        <Checkbox {...checkbox('isNew')} />
      </Section>

      {isInStudio && !form.values.leadsTo && (
        <Section title={t`In the built-in studio`}>
          <NativeSelect
            {...studioChoice('studioGame')}
            description={t`Automatic follows the type, the tags and the name. Bets that are already placed settle by their own game.`}
          />
          <NativeSelect
            {...studioChoice('studioTheme')}
            description={t`It sets the colours, the backdrop and the symbols.`}
          />
        </Section>
      )}

      <Section title={t`Pictures`}>
        <SimpleGrid {...TWO_COLUMNS}>
          <PictureField
            {...field('cover')}
            description={t`It is stored in two sizes. Use at least 480 × 640 pixels.`}
            use="cover"
            also={{ use: 'largeCover', onChange: (address) => form.setFieldValue('largeCover', address) }}
          />
          <PictureField
            {...field('showIcon')}
            description={t`If there is one, lists show it in place of the cover.`}
            use="cover"
          />
        </SimpleGrid>
      </Section>

      <Section title={t`Launch and play`}>
        <SimpleGrid {...TWO_COLUMNS}>
          <TextInput
            {...field('nodeId')}
            description={t`Links and favourites use it, so it cannot change.`}
            required
            readOnly={!isNew}
            variant={isNew ? 'default' : 'filled'}
            maxLength={64}
            autoCapitalize="off"
          />
          <TextInput
            {...field('gameId')}
            description={t`The provider opens the game by it.`}
            required
            maxLength={128}
            autoCapitalize="off"
          />
          <NumberField {...field('minBet')} required decimalScale={2} />
          <NumberField {...field('minLine')} required />
          <TextInput {...field('roomId')} maxLength={128} autoCapitalize="off" />
          <NativeSelect
            {...field('leadsTo')}
            value={form.values.leadsTo ?? ''}
            onChange={({ target }) => form.setFieldValue('leadsTo', target.value || null)}
            data={[
              { value: '', label: t`The game` },
              { value: 'VASSALAGE', label: t`The list of the vendor's games` },
              { value: 'WINNERS', label: t`The winner board` },
            ]}
          />
          {(form.values.gameType.endsWith('LOTT') || record.values.lottoMode) && (
            <NativeSelect
              {...field('lottoMode')}
              data={[
                { value: '', label: t`None` },
                { value: 'Tradition', label: t`Traditional` },
                { value: 'Entertainment', label: t`Entertainment` },
                { value: 'Tradition,Entertainment', label: t`Traditional and entertainment` },
              ]}
            />
          )}
        </SimpleGrid>
        <Checkbox {...checkbox('freePlay')} />
      </Section>
    </RecordForm>
  );
}
