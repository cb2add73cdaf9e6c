import type { LucideIcon } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { type ComponentProps, type ReactNode, useRef } from 'react';

export const MENU_ITEM = 'flex min-h-11 cursor-pointer items-center -outline-offset-2 data-highlighted:bg-secondary';

export function MenuItem({ icon: Icon, label, onSelect }: { icon: LucideIcon; label: string; onSelect: () => void }) {
  return (
    <Menu.Item onSelect={onSelect} className={`${MENU_ITEM} gap-3 rounded-sm px-3 text-sm`}>
      <Icon className="size-4" />
      {label}
    </Menu.Item>
  );
}

export type Later = (act: () => void) => () => void;

interface MenuContentProps extends Omit<ComponentProps<typeof Menu.Content>, 'children' | 'className'> {
  children: (later: Later) => ReactNode;
}

/** Wrap an action that moves the focus in `later`. It then runs after the menu closes and takes the focus back. */
export function MenuContent({ children, onCloseAutoFocus, ...props }: MenuContentProps) {
  const afterClosing = useRef<() => void>(undefined);
  const later: Later = (act) => () => {
    afterClosing.current = act;
  };
  const finish = (event: Event) => {
    onCloseAutoFocus?.(event);
    if (afterClosing.current) queueMicrotask(afterClosing.current);
    afterClosing.current = undefined;
  };
  return (
    <Menu.Portal>
      <Menu.Content
        {...props}
        collisionPadding={8}
        onCloseAutoFocus={finish}
        className="z-40 max-h-(--radix-dropdown-menu-content-available-height) min-w-44 max-w-(--radix-dropdown-menu-content-available-width) select-none overflow-y-auto rounded-md border border-border bg-card p-1.5 shadow-float outline-none"
      >
        {children(later)}
      </Menu.Content>
    </Menu.Portal>
  );
}
