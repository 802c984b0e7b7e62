import { useLingui } from '@lingui/react/macro';
import { ColorInput, NativeSelect, Switch, TextInput, type InputWrapperProps } from '@mantine/core';
import { BrandPictureInput } from './brand-picture-input.tsx';
import { ContactsInput } from './contacts-input.tsx';
import type { InputProps } from './field.ts';
import { NumbersInput, TicketsInput, WholeNumberInput } from './list-input.tsx';
import { THEMES } from './value-text.ts';

const OWN_INPUTS = {
  numbers: NumbersInput,
  tickets: TicketsInput,
  contacts: ContactsInput,
  picture: BrandPictureInput,
};

// With the hint last, inputs side by side stay level.
const ORDER: InputWrapperProps['inputWrapperOrder'] = ['label', 'input', 'error', 'description'];

export function SettingInput(props: InputProps<unknown>) {
  const { t } = useLingui();
  const { field, value, onChange, problems, site } = props;
  const shared = {
    name: field.key,
    label: t(field.label),
    description: field.hint && t(field.hint),
    error: problems[''],
  };
  const boxed = { ...shared, inputWrapperOrder: ORDER };
  const text = typeof value === 'string' ? value : '';

  switch (field.kind) {
    case 'switch': {
      const cannotWork = site.unworkableFlags.some((flag) => field.key === `whitelabel.${flag}`);
      return (
        <Switch
          {...shared}
          description={cannotWork && field.needs ? t(field.needs) : undefined}
          checked={value === true}
          onChange={({ target }) => onChange(target.checked)}
        />
      );
    }
    case 'number':
      return <WholeNumberInput {...boxed} value={value as number | string} onChange={onChange} />;
    case 'year':
      return (
        <WholeNumberInput
          {...boxed}
          thousandSeparator={false}
          placeholder={t`Not set`}
          value={(value as number | undefined) ?? ''}
          onChange={(year) => onChange(year === '' ? undefined : year)}
        />
      );
    case 'text':
      return <TextInput {...boxed} value={text} onChange={({ target }) => onChange(target.value)} />;
    case 'theme': {
      const themes = Object.entries(THEMES).map(([theme, label]) => ({ value: theme, label: t(label) }));
      return <NativeSelect {...boxed} data={themes} value={text} onChange={({ target }) => onChange(target.value)} />;
    }
    case 'colour':
      return (
        <ColorInput
          {...boxed}
          placeholder={t`Not set`}
          withEyeDropper={false}
          fixOnBlur={false}
          value={text}
          onChange={(colour) => onChange(colour.trim() || undefined)}
        />
      );
    case 'numbers':
    case 'tickets':
    case 'contacts':
    case 'picture': {
      const OwnInput = OWN_INPUTS[field.kind];
      // A field's kind says what its value is.
      return <OwnInput {...props} value={value as never} />;
    }
  }
}
