import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { LinkedText } from '#web/features/chat/text/linked-text.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Cover, Emoji, OVER_COVER } from '#web/ui/cover.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Columns, DocumentTitle, TAKES_THE_TOP } from '#web/ui/page.tsx';
import { Section } from '#web/ui/section.tsx';
import { openGridOf, summarizeGrid } from '../grid/summary.ts';
import { sharedHoursOf } from '../polls/option-times.ts';
import { useClosing } from '../polls/use-closing.ts';
import { ParticipantList, type RowAction } from './participant-list.tsx';
import { PlanFacts } from './plan-facts.tsx';
import { peopleTitleOf, WhoComes } from './who-comes.tsx';
import { ZoneNote } from './zone-note.tsx';

const LONG_TITLE = 40;
const LONG_DESCRIPTION = 140;

/** Several buttons share one line, as tiles with their icons on top. One alone stays a button. */
const TILES = clsx(
  'grid auto-cols-fr grid-flow-col gap-2 empty:hidden',
  '*:not-only:flex-col *:not-only:justify-start *:not-only:gap-1.5 *:not-only:rounded-md *:not-only:bg-inset *:not-only:px-2 *:not-only:py-3 *:not-only:max-sm:text-xs',
);

interface HeaderProps {
  plan: Plan;
  byline: string;
  /** Whether the page is inside the app, where it has a way back and its cover reaches the edges of a phone. */
  isInApp: boolean;
  /** Round buttons, for the cover's corner. */
  actions: ReactNode;
}

/** A poll's cover is lower, to leave the first screen to its dates. */
function Header({ plan, byline, isInApp, actions }: HeaderProps) {
  const { t } = useTranslation();
  const isPoll = plan.occurrences.length === 0;
  const formats = useFormats();
  const title = titleBeside(plan);
  const asked = summarizeGrid(formats, plan) ?? sharedHoursOf(formats, isPoll ? plan.options : []);
  const closing = useClosing(plan);
  const top = (
    <div className="flex grow flex-col justify-between gap-2 px-4 pt-3 pb-2 lg:px-6 lg:pt-5">
      <div className={`flex gap-2 ${OVER_COVER}`}>
        {isInApp && <BackLink label={t('events.all')} href="/events" />}
        <span className="invisible grow" />
        {actions}
      </div>
      {!isPoll && <Emoji className={clsx('text-6xl lg:text-7xl', !isInApp && '-mt-8')}>{plan.emoji}</Emoji>}
    </div>
  );
  return (
    <div {...TAKES_THE_TOP} className={isInApp ? 'max-sm:-mx-4 max-sm:-mt-3' : undefined}>
      <DocumentTitle>{plan.title}</DocumentTitle>
      <Cover
        look={plan}
        top={top}
        className={clsx(
          'rounded-lg',
          isInApp && 'max-sm:rounded-t-none',
          isPoll ? 'min-h-40 lg:min-h-44' : 'min-h-56 lg:min-h-72',
          plan.photoUrl && !isPoll && 'max-lg:min-h-68',
          plan.state === 'cancelled' && 'grayscale-75',
        )}
      >
        <h1
          className={clsx(
            'wrap-anywhere',
            title.length > LONG_TITLE ? 'text-2xl/7 lg:text-4xl' : 'text-[2rem]/9 lg:text-5xl',
          )}
        >
          {isPoll && <Emoji className="mr-2">{plan.emoji}</Emoji>}
          <bdi>{title}</bdi>
        </h1>
        <p className="wrap-anywhere mt-1 lg:text-lg">
          {[asked, closing, byline].filter(Boolean).join(' · ')}
          <ZoneNote plan={plan} />
        </p>
      </Cover>
    </div>
  );
}

interface InvitationProps extends HeaderProps {
  /** The date of a series that is shown. */
  date?: string;
  notices?: ReactNode;
  /** The way to answer, or for a poll its grid and its dates. */
  answer: ReactNode;
  placeAction?: ReactNode;
  placePoll: ReactNode;
  /** Buttons that stand beside the faces. */
  company?: ReactNode;
  actionFor?: RowAction;
  /** What the host finds under the list of participants. */
  listActions?: ReactNode;
  /** The row that adds the plan to a calendar, or says that it is there. */
  calendar: ReactNode;
  /** Quiet buttons, such as the one that invites more people. */
  extras: ReactNode;
  children: ReactNode;
}

/** The page of a plan or a poll. Members and guests get the same one, and differ in what they can do on it. */
export function Invitation({
  date,
  notices,
  answer,
  placeAction,
  placePoll,
  company,
  actionFor,
  listActions,
  calendar,
  extras,
  children,
  ...header
}: InvitationProps) {
  const { t } = useTranslation();
  const { plan } = header;
  const list = (
    <>
      <ParticipantList plan={plan} date={date} actionFor={actionFor} />
      {listActions}
    </>
  );
  const people = (
    // A narrower screen has no room for the list, and opens it from the faces.
    <Section title={t(peopleTitleOf(plan))} className="max-xl:hidden">
      {list}
    </Section>
  );
  const description = plan.description && (
    <p>
      <LinkedText text={plan.description} />
    </p>
  );
  const isPoll = plan.occurrences.length === 0;
  // A host who has asked nobody yet must first find the ways to ask. That is settled on arrival, so that nothing moves later.
  const [wasAlone] = useState(plan.isHost && plan.replies.asked === 1);
  const tilesLead = isPoll && wasAlone;
  // A voter wants to know where and what before they answer. But a host's results, and a grid to paint, need the first screen.
  const factsLead = !isPoll || (!plan.isHost && !plan.isGrid && plan.description.length <= LONG_DESCRIPTION);
  const facts = (
    <>
      <PlanFacts plan={plan} date={date} placeAction={placeAction} />
      {isPoll && description}
    </>
  );
  const tiles = <div className={TILES}>{extras}</div>;
  // A grid needs both columns, to show my answer beside everyone's.
  const isWide = openGridOf(plan) !== undefined;
  const lead = (
    <>
      {tilesLead && tiles}
      {answer}
    </>
  );
  return (
    <div className="flex flex-col gap-4 lg:gap-8">
      <Header {...header} />
      {isWide && <div className="flex flex-col gap-4">{lead}</div>}
      <Columns aside={people}>
        <div className="flex flex-col gap-4">
          {plan.state === 'cancelled' ? <Notice tone="warning">{t('events.cancelled_hint')}</Notice> : notices}
          {factsLead && facts}
          {!isWide && lead}
          {!factsLead && facts}
          {placePoll}
          <WhoComes plan={plan} date={date} list={list}>
            {company}
          </WhoComes>
          {!isPoll && description}
          {calendar}
          {!tilesLead && tiles}
        </div>
        {children}
      </Columns>
    </div>
  );
}
