import { useTranslation } from 'react-i18next';
import { OUTINGS } from '#contract/ideas/kinds.ts';
import { helpersOf, isWantedByAll, playable, watchable } from '#core/ideas/questions.ts';
import { MINUTE } from '#core/time/instant.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { useCompany } from '#web/features/finder/use-company.ts';
import { useFallbackGroupId } from '#web/features/groups/use-fallback-group.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { setSearchParams, useSearchParam } from '#web/lib/use-search-param.ts';
import { Choice } from '#web/ui/choice.tsx';
import { Options } from '#web/ui/field.tsx';
import { PillSelect } from '#web/ui/pill-select.tsx';
import { IdeaList, type QuestionProps } from '../idea-list.tsx';
import { CompanyPicker } from './company-picker.tsx';

const NEEDS = ['all', 'hands', 'tools'] as const;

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
      <div className="flex flex-wrap gap-2">
        {(['players', 'minutes'] as const).map((name) => (
          <PillSelect
            key={name}
            label={t(`questions.${name}`)}
            value={`${table[name] ?? ''}`}
            onChange={(value) => setSearchParams({ [name]: value })}
          >
            <option value="">{t(`questions.any_${name}`)}</option>
            <Options values={OFFERS[name]}>
              {(offer) =>
                name === 'minutes' ? formats.duration(offer * MINUTE) : t('questions.player_count', { total: offer })
              }
            </Options>
          </PillSelect>
        ))}
      </div>
      <IdeaList ideas={playable(ideas, table)} />
    </>
  );
}

export function FilmsQuestion({ ideas }: QuestionProps) {
  const { t } = useTranslation();
  const groupId = useFallbackGroupId();
  const company = useCompany(groupId ? { conversation: groupId } : undefined);
  const otherIds = company.chosen.map(({ id }) => id);
  const viewerIds = [useAccount().user.id, ...otherIds];
  return (
    <>
      <CompanyPicker company={company} />
      {otherIds.length > 0 ? (
        <IdeaList
          ideas={watchable(ideas, viewerIds)}
          companyIds={otherIds}
          praise={(film) => (isWantedByAll(film, viewerIds) ? t('questions.all_want') : undefined)}
        />
      ) : (
        <IdeaList ideas={ideas} />
      )}
    </>
  );
}

export function DiyQuestion({ ideas }: QuestionProps) {
  const { t } = useTranslation();
  const [text, setNeed] = useSearchParam('need');
  const need = NEEDS.find((name) => name === text) ?? 'all';
  const projects = {
    all: ideas,
    hands: ideas.filter((project) => helpersOf(project).found < helpersOf(project).needed),
    tools: ideas.filter(({ items }) => items.some(({ isClaimed }) => !isClaimed)),
  };
  return (
    <>
      <Choice label={t('sections.diy.question')} look="chips" options={NEEDS} value={need} onChange={setNeed}>
        {(name) => t(`questions.${name}`)}
      </Choice>
      <IdeaList ideas={projects[need]} />
    </>
  );
}

export function OthersQuestion({ ideas }: QuestionProps) {
  const { t } = useTranslation();
  const [text, setOuting] = useSearchParam('outing');
  const outing = OUTINGS.find((name) => name === text);
  return (
    <>
      <div className="max-w-md">
        <Choice
          label={t('idea_form.outing')}
          look="segments"
          options={['all', ...OUTINGS]}
          value={outing ?? 'all'}
          onChange={setOuting}
        >
          {(name) => t(name === 'all' ? 'questions.all' : `outings.${name}`)}
        </Choice>
      </div>
      <IdeaList ideas={ideas.filter((idea) => !outing || idea.outing === outing)} />
    </>
  );
}
