import { useLingui } from '@lingui/react/macro';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useRef, useState, type ChangeEvent } from 'react';
import { chosen, droppedFiles, filesToSend, type ChosenFile } from './chosen-files.ts';
import styles from './imports.module.css';

interface DropZoneProps {
  text: string;
  /** Pictures alone are refused. */
  needsRows: boolean;
  isBusy: boolean;
  onFiles: (files: ChosenFile[]) => void;
}

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

/** Takes a drop anywhere on the page, since a browser would leave the page to open a file that missed. */
export function DropZone({ text, needsRows, isBusy, onFiles }: DropZoneProps) {
  const { t } = useLingui();
  const [isOver, setIsOver] = useState(false);
  const [problem, setProblem] = useState('');
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);

  function take(all: ChosenFile[]) {
    const sorted = filesToSend(all, needsRows);
    setProblem('problem' in sorted ? sorted.problem : '');
    if ('files' in sorted) onFiles(sorted.files);
  }
  function onChange({ target }: ChangeEvent<HTMLInputElement>) {
    if (target.files?.length) take([...target.files].map((file) => chosen(file)));
    // Otherwise the same file could not be chosen again.
    target.value = '';
  }
  useWindowEvent('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setIsOver(!isBusy);
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => relatedTarget || setIsOver(false));
  useWindowEvent('drop', (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    setIsOver(false);
    if (isBusy) return;
    droppedFiles(event.dataTransfer).then(take, () => setProblem(t`The folder could not be read.`));
  });

  return (
    <Stack gap="xs" align="center" className={styles.dropZone} data-over={isOver || undefined}>
      <Text ta="center">{text}</Text>
      <Group gap="xs" justify="center">
        <Button variant="default" disabled={isBusy} onClick={() => fileInput.current?.click()}>
          {t`Choose files`}
        </Button>
        <Button variant="default" disabled={isBusy} onClick={() => folderInput.current?.click()}>
          {t`Choose a folder`}
        </Button>
      </Group>
      <input ref={fileInput} type="file" multiple hidden onChange={onChange} />
      <input ref={folderInput} type="file" hidden onChange={onChange} {...{ webkitdirectory: '' }} />
      {problem && <Alert color="red">{problem}</Alert>}
    </Stack>
  );
}
