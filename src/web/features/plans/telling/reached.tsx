import { BellOff, CalendarClock, Check, Send, Smartphone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Telling } from '#contract/plans/telling.ts';
import { FacePile } from '#web/features/accounts/faces.tsx';
import { NAMES_IN_SHORT_LIST, shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { NameAvatar } from '#web/ui/avatar.tsx';

const MOST_FACES = 3;

/** Those whom the host still has to tell come first. */
const GROUPS = [
  { name: 'untold', icon: BellOff, tone: 'tone-coral' },
  { name: 'later', icon: CalendarClock, tone: 'tone-notice' },
  { name: 'sending', icon: Send, tone: 'bg-wash' },
  { name: 'told', icon: Check, tone: 'tone-green' },
  { name: 'members', icon: Smartphone, tone: 'tone-green' },
] as const;

/** Who was told of a change, and who was not. With `isWhole`, it names everyone and says what each line means. */
export function Reached({ reached, isWhole }: { reached: Telling['reached']; isWhole?: boolean }) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <ul aria-label={t('telling.who')} className="flex flex-col gap-2.5 empty:hidden">
      {GROUPS.filter(({ name }) => reached[name].count > 0).map(({ name, icon: Icon, tone }) => {
        const { count, faces } = reached[name];
        // On the card, a crowd is named only as far as it has faces.
        const named = isWhole || count <= NAMES_IN_SHORT_LIST ? faces : faces.slice(0, MOST_FACES);
        const names = named.map((face) => face.firstName);
        return (
          <li key={name} className="flex gap-3 text-sm">
            <span className={`grid size-7 shrink-0 place-items-center rounded-full ${tone}`}>
              <Icon className="size-4" />
            </span>
            <span className="wrap-anywhere min-w-0 grow self-center">
              <span className="font-semibold">{t(`telling.groups.${name}`)}</span>{' '}
              {isWhole && names.length === count ? formats.list(names) : shortList(formats, names, count)}
              {isWhole && <span className="block text-subtle">{t(`telling.meanings.${name}`)}</span>}
            </span>
            {!isWhole && (
              <span className="self-center max-[22rem]:hidden">
                <FacePile size="tiny">
                  {faces.slice(0, MOST_FACES).map(({ id, name, imageUrl }) => (
                    <NameAvatar key={id} name={name} imageUrl={imageUrl} size="tiny" />
                  ))}
                </FacePile>
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
