import { DropdownMenu as Menu } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import { MENU_ITEM, MenuContent } from '../menu.tsx';
import { TONE_MARKS } from './habits.ts';

const NAMES = ['yellow', 'light', 'medium_light', 'medium', 'medium_dark', 'dark'] as const;

export function ToneMenu({ tone, onChange }: { tone: number; onChange: (tone: number) => void }) {
  const { t } = useTranslation();
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger aria-label={t('emoji.tone')} className="size-11 shrink-0 rounded-full bg-wash text-2xl">
        ✋{TONE_MARKS[tone]}
      </Menu.Trigger>
      <MenuContent>
        {() => (
          <Menu.RadioGroup value={`${tone}`} onValueChange={(value) => onChange(Number(value))} className="flex">
            {NAMES.map((name, index) => (
              <Menu.RadioItem
                key={name}
                value={`${index}`}
                aria-label={t(`emoji.tones.${name}`)}
                className={`${MENU_ITEM} w-11 justify-center rounded-full text-2xl aria-checked:bg-accent`}
              >
                ✋{TONE_MARKS[index]}
              </Menu.RadioItem>
            ))}
          </Menu.RadioGroup>
        )}
      </MenuContent>
    </Menu.Root>
  );
}
