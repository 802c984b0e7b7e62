import '@mantine/tiptap/styles.css';
import { useLingui } from '@lingui/react/macro';
import { RichTextEditor } from '@mantine/tiptap';
import { useEditor } from '@tiptap/react';
import { useState } from 'react';
import type { OneLanguage } from '../localized-field.tsx';
import { EXTENSIONS } from './extensions.ts';
import { htmlOf } from './html.ts';
import { Toolbar } from './toolbar.tsx';
import { directionOf } from '../../language.ts';
import styles from './visual-editor.module.css';

/** It reads `text` once, as it opens. */
export function VisualEditor({ language, aria, text, setText, isInvalid }: OneLanguage & { isInvalid: boolean }) {
  const { t } = useLingui();
  const [content] = useState(text);
  const attributes = {
    role: 'textbox',
    'aria-multiline': 'true',
    'aria-invalid': String(isInvalid),
    lang: language,
    dir: directionOf(language),
  };
  const editor = useEditor({
    extensions: EXTENSIONS,
    content,
    editorProps: { attributes: { ...attributes, ...aria } },
    onUpdate: (update) => setText(htmlOf(update.editor)),
  });
  return (
    <RichTextEditor
      editor={editor}
      className={styles.editor}
      data-invalid={isInvalid || undefined}
      styles={{ control: { minWidth: 32, height: 32 }, toolbar: { padding: 6, gap: 6 } }}
      labels={{
        boldControlLabel: t`Bold`,
        italicControlLabel: t`Italic`,
        underlineControlLabel: t`Underline`,
        strikeControlLabel: t`Strike through`,
        clearFormattingControlLabel: t`Clear the formatting`,
        h3ControlLabel: t`Heading`,
        bulletListControlLabel: t`List with bullets`,
        orderedListControlLabel: t`List with numbers`,
        blockquoteControlLabel: t`Quotation`,
        hrControlLabel: t`Dividing line`,
        undoControlLabel: t`Undo`,
        redoControlLabel: t`Redo`,
      }}
    >
      <Toolbar editor={editor} />
      <RichTextEditor.Content />
    </RichTextEditor>
  );
}
