import { useTranslation } from 'react-i18next';
import { playable } from '#core/ideas/questions.ts';
import { MINUTE } from '#core/time/instant.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { setSearchParams, useSearchParam } from '#web/lib/use-search-param.ts';
import { Card } from '#web/ui/card.tsx';
import { Options, SelectField } from '#web/ui/field.tsx';
import { IdeaList, type QuestionProps } from '../idea-list.tsx';

const OFFERS = { players: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], minutes: [15, 30, 45, 60, 90, 120, 180, 240] };

function useOffer(name: keyof typeof OFFERS): number | undefined {
  const [text] = useSearchParam(name);
  return OFFERS[name].find((offer) => offer === Number(text));
}

export function GamesQuestion({ ideas }: QuestionProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const table = { players: useOffer('players'), minutes: useOffer('minutes') };
  return (
    <>
      <Card title={t('sections.games.question')}>
        <div className="grid max-w-md gap-3 min-[23rem]:grid-cols-2">
          {(['players', 'minutes'] as const).map((name) => (
            <SelectField
              key={name}
              label={t(`questions.${name}`)}
              value={table[name] ?? ''}
              onChange={(value) => setSearchParams({ [name]: value })}
            >
              <option value="">{t('questions.any')}</option>
              <Options values={OFFERS[name]}>
                {(offer) => (name === 'minutes' ? formats.duration(offer * MINUTE) : offer)}
              </Options>
            </SelectField>
          ))}
        </div>
      </Card>
      <IdeaList ideas={playable(ideas, table)} />
    </>
  );
}
