import { EllipsisVertical } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';
import { contextMenu, MenuButton, type MenuItem } from './menu.tsx';
import { common } from './text.ts';
import { dragTile, type TileOrder } from './tile-drag.ts';

interface TileProps {
  name: string;
  selected: boolean;
  onSelect: () => void;
  menu: () => readonly MenuItem[];
  /** Its place in a list that can be rearranged by dragging. */
  order?: TileOrder;
  muted?: boolean;
  children: ComponentChildren;
}

/** A sprite, costume or sound in a list. Its menu opens by right-click, and by a button while it is selected. */
export function Tile({ name, selected, onSelect, menu, order, muted, children }: TileProps) {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (selected) item.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  const press = (event: PointerEvent) => {
    if (item.current && order) dragTile(item.current, event, order);
  };
  return (
    <li ref={item} class={muted ? 'tile muted' : 'tile'} onContextMenu={contextMenu(menu)}>
      <button
        type="button"
        class="tile-face"
        aria-pressed={selected}
        title={name}
        onPointerDown={press}
        onClick={onSelect}
      >
        {order && (
          <span class="tile-number" aria-hidden="true">
            {order.index + 1}
          </span>
        )}
        {children}
        <span class="tile-name">{name}</span>
      </button>
      {selected && (
        <MenuButton class="icon-button tile-corner" label={common('optionsFor', { name })} items={menu}>
          <Icon of={EllipsisVertical} size={16} />
        </MenuButton>
      )}
    </li>
  );
}
