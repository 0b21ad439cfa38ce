import { useSignal } from '@preact/signals';
import type { ComponentProps } from 'preact';
import { leaveField } from '../keyboard.ts';

type InputProps = Pick<ComponentProps<'input'>, 'aria-label' | 'inputMode' | 'maxLength' | 'title'>;

interface TextInputProps extends InputProps {
  value: string;
  onCommit: (value: string) => void;
  class?: string;
}

/** Shows `value`, however that changes, until the user types. Enter or leaving commits; Escape takes it back. */
export function TextInput({ value, onCommit, class: extra = '', ...rest }: TextInputProps) {
  const draft = useSignal<string | undefined>(undefined);
  const commit = () => {
    const typed = draft.peek();
    draft.value = undefined;
    if (typed !== undefined) onCommit(typed);
  };
  return (
    <input
      {...rest}
      type="text"
      class={`input ${extra}`}
      autocomplete="off"
      spellcheck={false}
      value={draft.value ?? value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
        if (event.key === 'Escape') draft.value = undefined;
        commit();
        event.stopPropagation();
        leaveField(event.currentTarget);
      }}
    />
  );
}

interface NumberFieldProps {
  label: string;
  value: number;
  onCommit: (value: number) => void;
}

/** What is no number is ignored. A decimal comma is as good as a point. */
export function NumberField({ label, value, onCommit }: NumberFieldProps) {
  const commit = (typed: string) => {
    const number = Number(typed.replace(',', '.'));
    if (typed.trim() !== '' && Number.isFinite(number)) onCommit(number);
  };
  return (
    <label class="field">
      {label}
      <TextInput class="number" value={String(Math.round(value))} onCommit={commit} />
    </label>
  );
}
