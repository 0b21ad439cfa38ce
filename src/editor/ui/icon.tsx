import type { IconNode } from 'lucide';
import { type ComponentProps, h } from 'preact';

/** Decoration beside a text: `<Icon of={Trash2} />`, with any icon from `lucide`. */
export function Icon({ of, size = 20 }: { of: IconNode; size?: number }) {
  return (
    <svg
      class="icon"
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2.2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

type IconButtonProps = { icon: IconNode; label: string; class?: string } & Omit<ComponentProps<'button'>, 'class'>;

/** A button that shows a picture alone; `label` is its tooltip and its name for screen readers. */
export function IconButton({ icon, label, class: extra = '', ...rest }: IconButtonProps) {
  return (
    <button type="button" class={`icon-button ${extra}`} aria-label={label} title={label} {...rest}>
      <Icon of={icon} />
    </button>
  );
}
