import { useLingui } from '@lingui/react/macro';
import { Group, NativeSelect, Paper, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { staffContentList, type ContentKind, type ListedContent } from '#contract/staff/content.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { Empty, FailureAlert, ReadState } from '#office/shared/layout/read-state.tsx';
import { ImportLink } from '#office/shared/import-link.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { ButtonLink } from '#office/shared/links.tsx';
import { SearchBox } from '#office/shared/lists/search-box.tsx';
import { PATHS, type ListSearch } from '../addresses.ts';
import { optionsOf } from '../names.ts';
import { ContentRows, type RowsProps } from './content-rows.tsx';
import { STATE_NAMES } from './state-badge.tsx';
import { useMove } from './use-move.ts';

interface ContentListProps extends Pick<RowsProps, 'noteOf'> {
  kind: ContentKind;
  title: string;
  /** The label of the button that makes a new item. */
  add: string;
  about: string;
  /** Without it, the list has no filters. */
  search?: ListSearch;
  /** The headings of the groups. Without them, an item's group is the item that it is under. */
  groups?: { value: string; label: string }[];
}

function matches({ id, title, state }: ListedContent, search: ListSearch = {}) {
  const text = search.text?.toLowerCase() ?? '';
  const hasText = [id, ...Object.values(title)].some((name) => name.toLowerCase().includes(text));
  return hasText && (!search.state || state === search.state);
}

function Groups({ kind, search, groups, noteOf, stored }: ContentListProps & { stored: ListedContent[] }) {
  const { t } = useLingui();
  const { items, move, error } = useMove(kind, stored);
  const found = items.filter((item) => matches(item, search));
  if (found.length === 0)
    return <Empty>{items.length === 0 ? t`There is nothing here yet.` : t`Nothing matches these filters.`}</Empty>;
  const rows = { kind, move, noteOf };
  const inGroup = (name: string) => found.filter(({ group }) => group === name);
  const isNested = ({ group }: ListedContent) => found.some((other) => other.id === group && !other.group);
  return (
    <>
      <FailureAlert error={error} />
      {groups ? (
        groups
          .filter(({ value }) => inGroup(value).length > 0)
          .map(({ value, label }) => (
            <Section key={value} title={label}>
              <ContentRows {...rows} items={inGroup(value)} />
            </Section>
          ))
      ) : (
        <Paper withBorder px="md" py={4}>
          <ContentRows
            {...rows}
            items={inGroup('')}
            under={({ id }) => <ContentRows {...rows} items={inGroup(id)} />}
          />
          {[...new Set(found.filter((item) => item.group && !isNested(item)).map(({ group }) => group))].map((name) => (
            <ContentRows key={name} {...rows} items={inGroup(name)} />
          ))}
        </Paper>
      )}
    </>
  );
}

export function ContentList(props: ContentListProps) {
  const { kind, title, add, about, search } = props;
  const { t } = useLingui();
  const navigate = useNavigate();
  const list = useRead(staffContentList, { kind });
  const setFilter = (change: ListSearch) =>
    void navigate({ to: PATHS[kind].list, search: { ...search, ...change }, replace: true });
  return (
    <Screen
      title={title}
      actions={
        <>
          <ImportLink kind={kind} />
          <ButtonLink to={PATHS[kind].edit}>{add}</ButtonLink>
        </>
      }
    >
      <Text size="sm" c="dimmed">
        {about}
      </Text>
      {search && (
        <Group align="flex-end">
          <SearchBox label={t`Search`} value={search.text} onChange={(text) => setFilter({ text })} />
          <NativeSelect
            label={t`Status`}
            value={search.state ?? ''}
            data={[{ value: '', label: t`All` }, ...optionsOf(STATE_NAMES, t)]}
            onChange={({ target }) => setFilter({ state: (target.value || undefined) as ListSearch['state'] })}
          />
        </Group>
      )}
      <ReadState read={list}>{({ items }) => <Groups {...props} stored={items} />}</ReadState>
    </Screen>
  );
}
